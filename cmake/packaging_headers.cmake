# Installs the headers that a user of the library needs: those that a release offered, those that today's
# command, page and worker include, and whatever these include in turn. `cmake --install` runs it with
#   sources          the src folder
#   library_folders  the folders in it that hold the library
#   header_folder    where the headers go

# A release has installed these, so none is ever taken off the list. Each release adds its new ones.
set(wanted
  count/buckets count/counter count/kernel count/layout count/matcher count/plan count/published count/quadrant
  count/schedule count/stage count/tables count/tally count/threads count/word count/word_list
  formats/beds_text formats/board_text formats/escape formats/gallery_export formats/game_record
  formats/job_language formats/json formats/link formats/markup formats/packed_game formats/picture
  formats/proof_json formats/qr_code formats/record formats/worksheet
  game/activity/album game/activity/lessons game/activity/walks game/board game/explore/families game/explore/figure
  game/explore/gallery game/explore/heat_map game/explore/methods game/explore/trace game/explore/window game/game
  game/hint game/hint_facts game/proof game/puzzle/clues game/puzzle/completions game/puzzle/daily
  game/puzzle/deduction game/puzzle/generate game/puzzle/hint game/puzzle/hint_facts game/puzzle/kind
  game/puzzle/level game/puzzle/open_squares game/puzzle/verdict game/reason_words game/rule_fit game/rule_step
  game/rule_words game/square_words
  queens/complete queens/complete_large queens/conflicts queens/constructions queens/enumerate queens/fingerprint
  queens/language queens/match queens/placement queens/random queens/result queens/rule_set queens/solution
  queens/square queens/symmetry queens/text queens/typing queens/words
  scene/beds scene/construction_plot scene/contents scene/counts scene/description scene/geometry scene/ground
  scene/painter scene/pieces scene/plain_ground scene/projection scene/reach scene/scaled_painter scene/scene
  scene/search_picture scene/search_tree scene/signs scene/still scene/svg_painter scene/test_table scene/theme
  scene/thumbnail scene/writing)
list(TRANSFORM wanted APPEND .hpp)

list(JOIN library_folders "|" in_library)

# Adds to `wanted` the library's headers that a file of src/ includes.
function(want_includes_of path)
  file(STRINGS "${sources}/${path}" lines REGEX "^#include \"(${in_library})/")
  list(TRANSFORM lines REPLACE "^#include \"([^\"]+)\".*" "\\1")
  set(wanted ${wanted} ${lines} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE programs RELATIVE "${sources}" "${sources}/*.cpp" "${sources}/*.hpp")
list(FILTER programs EXCLUDE REGEX "^(${in_library})/")
foreach(path IN LISTS programs)
  want_includes_of("${path}")
endforeach()

cmake_path(ABSOLUTE_PATH header_folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
set(installed "")
while(wanted)
  list(POP_FRONT wanted header)
  cmake_path(GET header PARENT_PATH folder)
  file(INSTALL "${sources}/${header}" DESTINATION "${header_folder}/${folder}")
  list(APPEND installed "${header}")
  want_includes_of("${header}")
  list(REMOVE_ITEM wanted ${installed})
endwhile()
