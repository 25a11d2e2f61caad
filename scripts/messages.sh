#!/usr/bin/env bash
# Looks after po/: the gettext template of every sentence that the page can show, and its translations.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

usage="Usage: scripts/messages.sh [print | update | check]
  print   print the template (the default)
  update  write po/queens-garden.pot, and merge it into each po/*.po
  check   fail if that template is stale, or if a translation's placeholders or plural forms do not match"

cd "$root"
template=po/queens-garden.pot
shopt -s nullglob
catalogues=(po/*.po)

print_template() {
  git ls-files --cached --others --exclude-standard 'src/*.cpp' 'src/*.hpp' 'web/*.js' ':!src/cli' |
    LC_ALL=C sort |
    xgettext --files-from=- --output=- --from-code=UTF-8 --add-location=file --no-wrap \
      --add-comments=Translators: --package-name="Queens Garden" --keyword= --keyword=say --keyword=phrase \
      --keyword=say_count:1,2 --keyword=say_as:1c,2 --keyword=sayAs:1c,2 |
    # Drops the date and xgettext's guesses at printf formats. Our placeholders are written as Python's are, and
    # that flag has msgfmt, Poedit and Weblate check them.
    grep -Ev '^"POT-Creation-Date:|^#, .*-format$' |
    awk 'BEGIN { RS = ""; ORS = "\n\n" }
      /\nmsgid.*[{][a-z_0-9]+[}]/ { sub(/\nmsg/, "\n#, python-brace-format\nmsg") } { print }' |
    sed '$d'
}

need xgettext:gettext:gettext msgmerge:gettext:gettext msgattrib:gettext:gettext msgfmt:gettext:gettext
case ${1:-print} in
  print) print_template ;;
  update)
    fresh=$(print_template)
    printf '%s\n' "$fresh" >"$template"
    for catalogue in ${catalogues[@]+"${catalogues[@]}"}; do
      msgmerge --quiet --previous --output-file="$catalogue" "$catalogue" "$template"
      msgattrib --no-obsolete --output-file="$catalogue" "$catalogue"
    done
    ;;
  check)
    need_node
    faults=()
    print_template | diff -u "$template" - || faults+=("$template is stale: run scripts/messages.sh update.")
    for catalogue in ${catalogues[@]+"${catalogues[@]}"}; do
      sound=true
      msgfmt --check-format --check-header --output-file=/dev/null "$catalogue" || sound=false
      node scripts/check-catalogues.js "$catalogue" || sound=false
      $sound || faults+=("$catalogue has the faults above.")
    done
    [ ${#faults[@]} = 0 ] || fail "${faults[*]}"
    ;;
  -h | --help) echo "$usage" ;;
  *) printf 'error: unknown command %s\n%s\n' "$1" "$usage" >&2; exit 2 ;;
esac
