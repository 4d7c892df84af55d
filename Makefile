# Debian's names for what each target needs. Those that are missing get installed.
BUILD_PACKAGES := gcc libc6-dev pkg-config libasound2-dev libudev-dev
PLAY_PACKAGES := $(BUILD_PACKAGES) libgl1 libegl1 libgl1-mesa-dri libglx-mesa0 \
	libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
TEST_PACKAGES := $(PLAY_PACKAGES) xvfb xauth xdotool imagemagick openbox python3 fonts-dejavu-core x11-xkb-utils
PYTHON_PACKAGES := python3 python3-venv
ART_PACKAGES := $(BUILD_PACKAGES) $(PYTHON_PACKAGES) sox fluidsynth fluid-soundfont-gm espeak-ng npm \
	libgl1 libsm6 libxfixes3 libxi6 libxkbcommon0 libxrender1

WEB_TEST_PACKAGES := $(PYTHON_PACKAGES) chromium
WINDOWS_PACKAGES := $(BUILD_PACKAGES) python3 gcc-mingw-w64-x86-64-win32
WINDOWS_TEST_PACKAGES := $(TEST_PACKAGES) $(PYTHON_PACKAGES) wine wine64

# Another tool chain's cargo, for a target that rustup cannot add.
CARGO ?= cargo
ADD_TARGET = test "$(CARGO)" != cargo || test -d "$$(rustc --print target-libdir --target $(1))" || rustup target add $(1)
TARGET := $(or $(CARGO_TARGET_DIR),target)
WASM := wasm32-unknown-unknown
WINDOWS := x86_64-pc-windows-gnu
# The tool must be of the same version as the library.
BINDGEN_VERSION = $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/version = "\(.*\)"/\1/p}' Cargo.lock)
BINDGEN = $(TARGET)/wasm-bindgen-$(BINDGEN_VERSION)
PORT ?= 8000

# Blender's Python package is built for this version alone.
ART_PYTHON ?= python3.11
LINT_VENV := $(TARGET)/lint-venv
TEST_VENV := $(TARGET)/test-venv

# rustup's cargo is found in the same shell that installed it.
export PATH := $(PATH):$(or $(CARGO_HOME),$(HOME)/.cargo)/bin

.PHONY: play editor test bench package art lint plugin docs balance web serve test-web package-windows test-windows test-tools

play:
	@.ci/prerequisites $(PLAY_PACKAGES)
	cargo run -p bocage

editor:
	@.ci/prerequisites $(PLAY_PACKAGES)
	cargo run -p bocage-editor

test:
	@.ci/prerequisites $(TEST_PACKAGES)
	cargo test --workspace --no-fail-fast

# Writes the manual's tables that come from the code and the data.
docs:
	WRITE_DOCS=1 cargo test -p bocage-actions --test manual

balance:
	@.ci/prerequisites $(BUILD_PACKAGES)
	cargo run -p bocage-tests --example balance

# MAPS is a folder of Moving AI grid benchmarks, which are not part of this project.
bench: override export MAPS := $(abspath $(MAPS))
bench:
	@.ci/prerequisites $(TEST_PACKAGES)
	cargo bench --workspace --bench speed --bench thinking

package:
	@.ci/prerequisites $(BUILD_PACKAGES) python3
	cargo build --release --locked -p bocage -p bocage-editor
	@python3 game/app/package/archive.py

web:
	@.ci/prerequisites $(BUILD_PACKAGES) python3
	@$(call ADD_TARGET,$(WASM))
	test -x "$(BINDGEN)/bin/wasm-bindgen" || $(CARGO) install --debug wasm-bindgen-cli \
		--version $(BINDGEN_VERSION) --bin wasm-bindgen --root "$(BINDGEN)"
	$(CARGO) build --locked --profile web --target $(WASM) -p bocage-web
	python3 game/web/bundle.py "$(BINDGEN)/bin/wasm-bindgen" "$(TARGET)/$(WASM)/web/bocage_web.wasm" "$(TARGET)/site"

serve: web
	@echo "Open http://localhost:$(PORT)/"
	python3 -m http.server --bind 127.0.0.1 --directory "$(TARGET)/site" $(PORT)

package-windows:
	@.ci/prerequisites $(WINDOWS_PACKAGES)
	@$(call ADD_TARGET,$(WINDOWS))
	$(CARGO) build --release --locked --target $(WINDOWS) -p bocage -p bocage-editor
	@python3 game/app/package/archive.py $(WINDOWS)

# The other builds are compared with this system's game, and swap saves with it.
PYTEST = BOCAGE="$(TARGET)/debug/bocage" "$(TEST_VENV)/bin/pytest" -p no:cacheprovider
test-tools:
	@.ci/prerequisites $(BUILD_PACKAGES) $(PYTHON_PACKAGES)
	cargo build --locked --workspace --bin bocage
	python3 -m venv "$(TEST_VENV)"
	"$(TEST_VENV)/bin/pip" install --quiet --requirement tests/requirements.txt

test-web: web test-tools
	@.ci/prerequisites $(WEB_TEST_PACKAGES)
	SITE="$(TARGET)/site" $(PYTEST) tests/web

test-windows: package-windows test-tools
	@.ci/prerequisites $(WINDOWS_TEST_PACKAGES)
	PACKAGES="$(TARGET)" $(PYTEST) tests/windows

art:
	@.ci/prerequisites $(ART_PACKAGES)
	$(ART_PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --requirement assets/source/requirements.txt
	.venv/bin/python assets/source/build.py
	cargo run -p bocage -p bocage-level --example prefabs

lint:
	@.ci/prerequisites $(BUILD_PACKAGES) $(PYTHON_PACKAGES)
	cargo fmt --all --check
	python3 -m venv "$(LINT_VENV)"
	"$(LINT_VENV)/bin/pip" install --quiet --requirement .ci/requirements.txt
	"$(LINT_VENV)/bin/ruff" check .
	"$(LINT_VENV)/bin/ruff" format --check .
	"$(LINT_VENV)/bin/mypy" assets/source game/kit/scaffold game/app/package game/web
	cargo clippy --workspace --all-targets --locked -- -D warnings

# NAME goes to the script as data: neither make nor the shell expands it.
unexport NAME
plugin: export PLUGIN_NAME := $(if $(filter command line,$(origin NAME)),$(value NAME))
plugin:
	@python3 game/kit/scaffold/new_plugin.py -- "$$PLUGIN_NAME"
	@cargo update --workspace --quiet
