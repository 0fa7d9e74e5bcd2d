# From the corpora to the shipped weights. docs/training.md explains the steps.
WORK ?= build/training
PYTHON ?= python3
COPIES ?= 3

TRAINING_ENV = CLEARSAY_MODELS=$(CURDIR)/bin/models PYTHONPATH=tools/training
PREPARE = $(TRAINING_ENV) go run ./tools/training/prepare -corpora "$(CLEARSAY_CORPORA)" -work $(WORK) -copies $(COPIES)
SCORING = $(TRAINING_ENV) $(PYTHON) -m scoring

.PHONY: train accuracy

train: $(WORK)/scorer.pt
	$(SCORING).export $(WORK)
	$(PREPARE) finish
	cp $(WORK)/folds/shipped/*.onnx $(WORK)/folds/shipped/calibration.json models/bundle/

$(WORK)/transcripts.csv: | models
	$(PREPARE) transcribe

$(WORK)/synthetic/manifest.csv: | $(WORK)/transcripts.csv
	$(PREPARE) synthesise

$(WORK)/takes.gob: $(WORK)/transcripts.csv $(WORK)/synthetic/manifest.csv
	$(PREPARE) encode

# A first, quick recogniser chooses the reading of each word that the real ones learn from.
$(WORK)/heard: $(WORK)/takes.gob
	$(PREPARE) targets
	$(SCORING).train_recogniser $(WORK) --epochs 1 --rows 8000 --no-folds
	$(PREPARE) targets
	$(SCORING).train_recogniser $(WORK)
	touch $@

$(WORK)/scorer.pt: $(WORK)/heard
	$(PREPARE) examples
	$(SCORING).train_impression $(WORK)
	$(SCORING).train_scorer $(WORK)

# The figures in docs/accuracy.md, from the folds that `make train` leaves.
EVALUATE = bin/clearsay evaluate --calibration default
RATED = $(EVALUATE) "$(CLEARSAY_CORPORA)/speechocean762" --split train --folds $(WORK)/folds

accuracy: build
	$(RATED) --no-whisper
	$(RATED) --no-whisper --mode text
	$(RATED) --mode free --sample 500
	$(EVALUATE) "$(CLEARSAY_CORPORA)/l2-arctic/manifest.csv"
	$(TRAINING_ENV) go run ./tools/training/measure -corpora "$(CLEARSAY_CORPORA)" -folds $(WORK)/folds
