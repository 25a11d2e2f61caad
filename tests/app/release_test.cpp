#include <catch2/catch_test_macros.hpp>

#include "app/release_account.hpp"
#include "app/saves_support.hpp"

namespace queens::app {

TEST_CASE("what release d4479ca stored or exported opens whole", "[saves]") {
  const std::string account = text_of_file("tests/release/d4479ca/account.txt");
  const Storage stored = storage_in_file("tests/release/d4479ca/storage.txt");
  CHECK_FALSE(Visit("", stored).view().progress.has_set_aside);
  CHECK(account_of(stored) == account);

  Visit newcomer;
  newcomer.send(Import{text_of_file("tests/release/d4479ca/exported.txt")});
  CHECK(account_of(newcomer.storage) == account);
}

}  // namespace queens::app
