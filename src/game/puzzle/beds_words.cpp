#include "game/puzzle/beds_words.hpp"

#include "game/square_words.hpp"
#include "queens/words.hpp"

namespace queens::game {
namespace {

std::string group_list_words(const std::vector<Group>& groups) {
  std::vector<std::string> names;
  names.reserve(groups.size());
  for (const Group group : groups) names.push_back(group_words(group));
  return listed(names);
}

}  // namespace

std::string confinement_nudge(const Deduction& step) {
  // Translators: {groups} and {other_groups} are one item or a list, such as "bed A" or "row 1 and row 2".
  return say("Look at {groups}. Where do all the safe squares lie?",
             {{"groups", group_list_words(step.confined)}});
}

std::string confinement_words(const Deduction& step) {
  // Translators: {groups} and {other_groups} are like "bed A" and "row 2", or "bed A and bed C" and "row 2
  // and row 3".
  return say(step.confined.size() == 1
                 ? phrase("Every safe square of {groups} is in {other_groups}. So mark the rest of "
                          "{other_groups}.")
                 : phrase("Between them, {groups} fit only in {other_groups}, and so use those up. Mark "
                          "everything else there."),
             {{"groups", group_list_words(step.confined)}, {"other_groups", group_list_words(step.claimed)}});
}

}  // namespace queens::game
