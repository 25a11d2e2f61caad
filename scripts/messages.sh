#!/usr/bin/env bash
# Prints the gettext template: every sentence that the page can show.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

cd "$root"
need xgettext:gettext:gettext
git ls-files --cached --others --exclude-standard 'src/*.cpp' 'src/*.hpp' ':!src/cli' | LC_ALL=C sort |
  xgettext --files-from=- --output=- --language=C++ --from-code=UTF-8 --add-location=file \
    --add-comments=Translators: --package-name="Queens Garden" \
    --keyword= --keyword=say --keyword=phrase --keyword=say_count:1,2 --keyword=say_as:1c,2
