# docs/building.md describes each target.

# A folder that already holds some or all of the downloads.
FROM ?=
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
export FROM
# Seeds every property test. Set it to 0 to try new cases.
export RAPID_SEED ?= 1

GOLANGCI_LINT_VERSION := 2.12.2
ACTIONLINT_VERSION := 1.7.12
PYTHON_LINTERS := ruff==0.17.8 mypy==2.5.0
TOOLS := build/tools

NEED := packaging/system-packages
# The tests that drive the real window need Xvfb and PulseAudio.
WINDOW_TAG := $(if $(filter Linux,$(shell uname -s)),window)

.PHONY: run build models test test-corpus test-race lint notices install uninstall clean \
	package-linux package-windows package-macos test-packages bench

run: build
	bin/clearsay-desktop

build: models
	@echo "Building; the first time takes a few minutes"
	go build -o bin/ ./cmd/clearsay ./cmd/clearsay-desktop

models:
	@$(NEED) build
	@go run ./tools/setup -from "$$FROM"

# Go would reuse results that the models and the built programs have outdated, hence -count.
test: models
	@$(NEED) test
	go test -count 1 -timeout 20m -tags "$(WINDOW_TAG)" ./...

test-race: models
	@$(NEED) test
	go test -count 1 -race ./app/...

# A build tag adds tests to a package's others, so the tagged ones are picked out by name.
tagged = $(shell grep -rlE '^//go:build .*$(1)' --include='*_test.go' --exclude-dir=build .)
only = -run '^($(shell grep -ohE '^func Test[A-Za-z0-9_]+' $(1) </dev/null | cut -c6- | paste -sd'|' -))$$' $(sort $(dir $(1)))

test-corpus: models
	@test -d "$$CLEARSAY_CORPORA" || { echo "Set CLEARSAY_CORPORA to the folder of unpacked corpora" >&2; exit 1; }
	@$(NEED) test
	CLEARSAY_CORPORA=$$(cd "$$CLEARSAY_CORPORA" && pwd) go test -count 1 -timeout 20m -tags corpus $(call only,$(call tagged,corpus))

# The cache is the checkout's own: a shared one replays findings from deleted checkouts, without their nolint comments.
lint: $(TOOLS)/go/bin/golangci-lint $(TOOLS)/python/bin/ruff
	@$(NEED) build
	go vet ./...
	GOLANGCI_LINT_CACHE="$$PWD/build/lint" $(TOOLS)/go/bin/golangci-lint run
	$(TOOLS)/python/bin/ruff check
	$(TOOLS)/python/bin/ruff format --check
	$(TOOLS)/python/bin/mypy $$(git ls-files '*.py' ':!:*/test_*.py')
	PATH="$$PWD/$(TOOLS)/go/bin:$$PATH" actionlint

# conda-forge's binaries save minutes of compiling.
$(TOOLS)/go/bin/golangci-lint: Makefile
ifneq ($(shell command -v micromamba),)
	micromamba create -q -y -p "$$PWD/$(TOOLS)/go" -c conda-forge \
		golangci-lint=$(GOLANGCI_LINT_VERSION) actionlint=$(ACTIONLINT_VERSION)
else
	GOBIN="$$PWD/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@v$(ACTIONLINT_VERSION)
	GOBIN="$$PWD/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION)
endif
	touch $@

$(TOOLS)/python/bin/ruff: Makefile
	@$(NEED) python
	python3 -m venv $(TOOLS)/python
	$(TOOLS)/python/bin/pip install -q $(PYTHON_LINTERS)
	touch $@

notices:
	go run ./packaging/notices

package-linux package-windows package-macos: package-%:
	packaging/$*/package

install:
	packaging/linux/stage build/linux/clearsay
	build/linux/clearsay/install "$(PREFIX)"

uninstall:
	packaging/linux/install --remove "$(PREFIX)"

test-packages: models
	@$(NEED) test packages windows signing
	go test -v -count 1 -timeout 60m -tags "window installers" ./packaging

bench: build
	@$(NEED) test
	tools/bench/run $(BENCH_FLAGS)

clean:
	rm -rf bin build dist

-include tools/training/training.mk
