#include "notation/link.h"
#include "notation/words.h"
#include "ui/screens/screens.h"
#include "ui/widgets/page.h"
#include "ui/widgets/qr_code.h"

namespace flagfall {
namespace {

void drawLinkPage(Ui& ui, const std::string& title, const std::string& explanation, const std::string& fragment) {
  const std::string link = ui.model.device.address + fragment;
  Box column = beginPage(ui, title);
  // The code stays whole and still while the words scroll.
  const bool beside = ui.model.device.landscape && column.GetHeight() < 520;
  const float side = beside ? std::min(column.GetHeight() - space::margin, column.GetWidth() * 0.55F)
                            : std::min({column.GetWidth(), column.GetHeight() * 0.55F, 400.0F});
  Box place = beside ? cutLeft(column, ImFloor(side), space::inset) : cutTop(column, ImFloor(side), space::margin);
  qrCode(ui, centred(cutTop(place, ImFloor(side)), ImFloor(side), side), link);

  beginScroll(ui, column);
  const Box row = nextRow(space::control, space::margin);
  const std::size_t count = ui.model.device.canShare ? 2 : 1;
  if (button(ui, cell(row, 0, count), {.name = "Copy link", .icon = Icon::Copy})) ui.act(Ask{SendLink{link, false}});
  if (count == 2 && button(ui, cell(row, 1, count), {.name = "Share link", .icon = Icon::Share})) {
    ui.act(Ask{SendLink{link, true}});
  }
  paragraph(ui, ui.model.feedback, {type::label, ui.theme.accent}, Role::Status, "Feedback");
  paragraph(ui, explanation, {type::body, ui.theme.ink});
  paragraph(ui, link, {type::caption, ui.theme.quiet}, Role::Status, "Link");
  endScroll(ui);
}

} // namespace

void drawShareControl(Ui& ui) {
  if (!ui.model.draft.reading) return;
  const Control& control = *ui.model.draft.reading;
  drawLinkPage(ui, "Share the control", "Every phone that scans this is set alike: " + inWords(control),
               controlLink(control));
}

void drawHandOver(Ui& ui) {
  drawLinkPage(ui, "Continue elsewhere",
               "Scan this with the other phone’s camera. It opens paused, with these times, move counts and side to "
               "move. The list of moves stays on this phone.",
               handOverLink(ui.model.clock));
}

} // namespace flagfall
