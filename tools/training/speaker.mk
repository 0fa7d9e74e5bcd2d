# What tells speakers apart. docs/speakers.md explains the steps.
VOICES = $(TRAINING_ENV) go run ./tools/training/voices -corpora "$(CLEARSAY_CORPORA)" -work $(WORK)/voices

.PHONY: train-speakers measure-speakers

train: train-speakers

train-speakers: $(WORK)/voices/speaker.json
	cp $(WORK)/voices/speaker.onnx $(WORK)/voices/speaker.json models/bundle/

$(WORK)/voices/encoded: | models
	$(VOICES) encode
	touch $@

$(WORK)/voices/speaker.json: $(WORK)/encoded $(WORK)/voices/encoded
	$(TRAINING_ENV) $(PYTHON) -m voicemap $(WORK) $(WORK)/voices
	$(VOICES) threshold

measure-speakers: | models
	$(VOICES) among
	$(VOICES) single
	$(VOICES) readers
