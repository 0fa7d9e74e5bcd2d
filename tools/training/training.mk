# From the corpora to the shipped bundle. docs/training.md explains the steps. Each keeps its work in WORK, and a run
# that was stopped goes on where it was.
WORK ?= build/training
PYTHON ?= python3
# -every 20 makes a quick trial on a twentieth of the speech.
PREPARE_FLAGS ?=

# The two limits keep the C library from handing large blocks back after every batch, which costs a quarter of the time.
TRAINING_ENV = CLEARSAY_MODELS=$(CURDIR)/bin/models PYTHONPATH=tools/training \
	MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=2000000000
PREPARE = $(TRAINING_ENV) go run ./tools/training/prepare -corpora "$(CLEARSAY_CORPORA)" -work $(WORK) $(PREPARE_FLAGS)
SCORING = $(TRAINING_ENV) $(PYTHON) -m scoring

.PHONY: train accuracy

# The later steps fit what depends on the graphs, so they run in this order.
train: $(WORK)/bundled
	$(MAKE) train-free

$(WORK)/synthetic/manifest.csv: | models
	go run ./tools/setup -training -from "$$FROM" -dir $(WORK)/kokoro
	$(PREPARE) synthesise

$(WORK)/encoded: $(WORK)/synthetic/manifest.csv
	$(PREPARE) encode
	touch $@

# A first, quick recogniser chooses the reading of each word that the real ones learn from.
$(WORK)/readings: $(WORK)/encoded
	rm -f $(WORK)/posteriors.f32
	$(PREPARE) targets
	$(SCORING).train_recogniser $(WORK) first
	$(PREPARE) targets
	touch $@

$(WORK)/recogniser-base.pt: $(WORK)/readings
	$(SCORING).train_recogniser $(WORK) base

$(WORK)/examples.jsonl: $(WORK)/recogniser-base.pt
	$(SCORING).train_recogniser $(WORK) folds
	$(PREPARE) examples

$(WORK)/probed.pt: $(WORK)/examples.jsonl
	$(SCORING).train_probe $(WORK)

$(WORK)/scorer-totals.jsonl: $(WORK)/probed.pt
	$(SCORING).train_scorer $(WORK)

# Each fold's folder starts as a copy of the bundle in the checkout, and the steps replace what they fit.
$(WORK)/bundled: $(WORK)/scorer-totals.jsonl
	for fold in 0 1 2 3 shipped; do \
		mkdir -p $(WORK)/folds/$$fold && cp models/bundle/*.json models/bundle/*.onnx $(WORK)/folds/$$fold; \
	done
	$(SCORING).train_marks $(WORK)
	$(SCORING).export $(WORK)
	$(PREPARE) finish
	cp $(WORK)/folds/shipped/*.onnx $(WORK)/folds/shipped/*.json models/bundle/
	touch $@

# The figures in docs/accuracy.md, from the folds that `make train` leaves.
accuracy: models accuracy-free
	$(TRAINING_ENV) go run ./tools/training/measure -corpora "$(CLEARSAY_CORPORA)" -folds $(WORK)/folds

include tools/training/free.mk
include tools/training/speaker.mk
