# shellcheck shell=bash
# What the three systems' packaging scripts share. They run from the top of the checkout.
set -euo pipefail
umask 022

render() { go run ./packaging/render "$@"; }

# set_up_models OS/ARCH FOLDER fills a new folder, so that nothing else from bin/models can slip into a package.
set_up_models() { go run ./tools/setup -from "${FROM:-}" -target "$1" -dir "$2"; }

# record_checksum FOLDER FILE is for a file that packaging has changed, by signing or merging it.
record_checksum() { go run ./tools/setup -dir "$1" -record "$2"; }

copy_notices() {
	mkdir -p "$1"
	cp LICENSE "$1/LICENSE.txt"
	cp THIRD-PARTY-NOTICES.txt packaging/notices/ONNX-RUNTIME-NOTICES.txt "$1"
}

# finish FILE... reports each package's size, and fails if one is too large to hand out.
finish() {
	local file bytes
	for file; do
		bytes=$(($(wc -c <"$file")))
		echo "$file: $((bytes / 1000000)) MB"
		if [ $bytes -gt 450000000 ]; then
			echo "$file is over the limit of 450 MB" >&2
			exit 1
		fi
	done
}

# shellcheck disable=SC2034
dist=${DIST:-$PWD/dist}
# shellcheck disable=SC2034
version=$(sed -n 's/^Version = "\(.*\)".*/\1/p' FyneApp.toml)
