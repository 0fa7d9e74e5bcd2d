# Free speech's text-free estimates and second stage, for the bundles in $(WORK)/folds. docs/free-speech.md explains them.
# Whisper's answers are kept in $(WORK)/free, so only the first run is slow.
FREE = $(TRAINING_ENV) go run ./tools/training/free -corpora "$(CLEARSAY_CORPORA)" -work $(WORK) -out $(WORK)/free \
	-folds $(WORK)/folds
# How many of each learner's 20 sentences the second stage is fitted to and measured on.
FREE_SENTENCES ?= 8

.PHONY: train-free accuracy-free

$(WORK)/free/means.jsonl:
	$(FREE) means

train-free: $(WORK)/free/means.jsonl
	$(SCORING).train_textfree $(WORK)/free $(WORK)/folds
	$(FREE) -sentences $(FREE_SENTENCES) evidence
	$(SCORING).train_free $(WORK)/free $(WORK)/folds
	cp $(WORK)/folds/shipped/textfree.json $(WORK)/folds/shipped/free.json models/bundle/

accuracy-free:
	$(FREE) -sentences $(FREE_SENTENCES) measure
