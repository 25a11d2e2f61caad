#include "app/share/addresses.hpp"
#include "app/share/sharing.hpp"
#include "formats/board_text.hpp"
#include "formats/markup.hpp"
#include "queens/solution.hpp"

namespace queens::app {
namespace {

void show_link(ShareView& view, const SharedPage& page, const std::string& fragment,
               const Shareable& shareable) {
  view.text = shared_link(page, fragment);
  if (page.reach == Reach::nobody) {
    view.note =
        "Otherwise send the file along with the link. Your friend can open the link under More, Paste.";
    return;
  }
  view.qr = formats::qr_code(view.text);
  if (shareable.is_puzzle) view.note = "The link holds the puzzle, without your moves. ";
  if (page.reach == Reach::this_device) view.note += "This address works only on this device. ";
  if (!view.qr) {
    view.note += cat("The link is too long for a QR code, which holds up to ",
                     with_commas(formats::max_qr_bytes), " characters here.");
  }
}

void show_snippet(ShareView& view, const SharedPage& page, const std::string& fragment,
                  const Shareable& shareable) {
  // Explore and Count have more under their picture than a game has.
  view.text = iframe_snippet(page, fragment, view.options, shareable.is_game ? 540 : 680);
  view.note = "Paste this into the HTML of your page.";
  if (page.reach == Reach::this_device) view.note += " Its address works only on this device.";
  if (page.reach == Reach::nobody) view.note += " Upload Queens Garden into the same folder as that page.";
}

}  // namespace

std::optional<ShareView> Sharing::view(const Mode& mode, const std::string& fragment,
                                       const Context& context) const {
  if (context.sheet == SheetId::share) {
    return share_view(shareable_of(mode, context), mode, fragment, context.environment);
  }
  if (context.sheet == SheetId::print) return print_view(shareable_of(mode, context));
  if (context.sheet != SheetId::paste && context.sheet != SheetId::by_hand) return {};
  return ShareView{.options = options_, .text = context.by_hand};
}

ShareView Sharing::plain_view(const Shareable& shareable) const {
  ShareView view{.options = options_, .has_board = shareable.picture.n > 0};
  if (shareable.has_names || !shareable.names.empty()) view.names = !shareable.names.empty();
  if (view.has_board) return view;
  if (options_.tab != ShareTab::embed) view.options.tab = ShareTab::link;
  if (options_.handout == Handout::board) view.options.handout = Handout::gardens;
  return view;
}

ShareView Sharing::share_view(const Shareable& shareable, const Mode& mode, const std::string& fragment,
                              const Environment& environment) const {
  ShareView view = plain_view(shareable);
  view.from_disk = !is_web_address(environment.page);
  const SharedPage page = shared_page(environment.page, options_.home);
  switch (view.options.tab) {
    case ShareTab::link:
      show_link(view, page, fragment, shareable);
      break;
    case ShareTab::embed:
      show_snippet(view, page, fragment, shareable);
      break;
    case ShareTab::picture:
      view.svg = formats::picture_svg(shareable.picture, formats::Ink::colour);
      view.text = formats::alt_text(shareable.picture);
      view.note = "Alt text, which describes the picture:";
      break;
    case ShareTab::text: {
      const Placement board = mode.placement().value_or(Placement{});
      view.has_list = board.rocks.empty() && rows_of(board);
      const bool list = view.has_list && options_.as_list;
      view.text = list ? formats::write_board(board) : formats::write_grid(board);
      view.note = list ? "The row of each column, from 0 at the bottom. An empty column has _."
                       : "The top row comes first. Q is a queen or a person, and # is a rock.";
    }
  }
  return view;
}

ShareView Sharing::print_view(const Shareable& shareable) const {
  ShareView view = plain_view(shareable);
  const Handout handout = view.options.handout;
  const int n = options_.n;
  const int per_page = formats::boards_per_page(n);
  view.offers_counters = handout != Handout::board || shareable.picture.n <= formats::max_counter_board;
  view.can_print = true;
  if (handout == Handout::gardens) view.note = cat("A page with ", counted(per_page, "empty garden"), '.');
  if (handout == Handout::board) {
    view.note =
        shareable.is_puzzle ? "The puzzle on the screen, without your moves." : "The board on the screen.";
  }
  if (handout != Handout::puzzles) return view;

  const auto made = static_cast<int>(puzzles_.puzzles().size());
  const int wanted = options_.pages * per_page;
  view.can_print = made > 0 && !puzzles_.busy();
  if (!game::offers(n, options_.level)) view.note = game::why_not_offered(n, options_.level) + ' ';
  if (puzzles_.busy()) {
    view.making = static_cast<float>(made) / static_cast<float>(wanted);
    view.note += "Making puzzles…";
  } else if (puzzles_.failed()) {
    view.note += "Not all the puzzles could be made. Press New set to try again.";
  } else {
    view.note += cat(counted(made, "puzzle"),
                     made < wanted ? ": no more were found at this size." : ", ready to print.");
  }
  return view;
}

}  // namespace queens::app
