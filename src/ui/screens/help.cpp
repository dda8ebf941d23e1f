#include "ui/screens/screens.h"
#include "ui/widgets/rows.h"

namespace flagfall {
namespace {

struct Topic {
  const char* title;
  const char* text;
};

constexpr auto topics = std::to_array<Topic>({
    {"Playing",
     "Lay the phone beside the board. Black taps their half to start White’s clock; then tap your half after "
     "each move. The clock keeps running if the phone locks or the page closes, as a real one would."},
    {"Correcting",
     "Pause shows plus and minus, Undo and illegal moves. More has the result, the move count, the side to "
     "move and the record."},
    {"Installing on Android", "In Chrome, open the menu and choose Add to Home screen, then Install."},
    {"Installing on iPhone",
     "In Safari, tap Share, then Add to Home Screen. Do install it: Safari may erase the games of "
     "a site that has gone unused for a week. The mute switch silences the clock too."},
    {"Keys",
     "Q presses Player 1’s half and P Player 2’s. Space pauses and resumes, T tells both times, and Escape closes "
     "a screen. With a screen reader, press the waiting half to hear both times."},
    {"Sudden death: 5", "Each player has a fixed time for the whole game. At zero the flag falls."},
    {"Increment: 3+2", "Each move adds some seconds, as Bobby Fischer proposed. Quick moves build up time."},
    {"Delay: 40 d5", "On each move the delay passes before your time starts to fall. Unused delay is lost."},
    {"Bronstein: 25 b10",
     "Your time falls at once, and the press gives back what you used, up to the allowance. Your time "
     "never grows."},
    {"Periods: 40/90, 30", "Make the set moves in the first period, and the next is added. Unused time carries over."},
    {"Armageddon: 5 vs 4 armageddon", "White has more time and must win. A draw counts as a win for Black."},
    {"Double-flag: 5 + (5s to 30s)",
     "When your time ends you get 30 seconds extra, topped up by as much as 5 a move, but from then on you can only "
     "draw, and your opponent may claim that draw. If the extra time ends you lose; if your opponent’s own time ends "
     "first, "
     "the game is drawn."},
    {"Hourglass: hourglass 1",
     "The time that you use goes to your opponent. You lose by being slower, not by a long game."},
    {"Byo-yomi: 10 + 3x30s",
     "After the main time, each move made within a period refills it. A period used up is gone, "
     "and the last is the flag."},
    {"Canadian: 10 + 25 in 5m", "After the main time, you get a block of time for a set number of moves. Making them "
                                "refills it."},
    {"Per move: 30s/move", "Every move starts with the full time. Nothing is saved up."},
    {"Count-up: 25 count-up", "There is no flag. Past zero the clock shows the time over, as word games need."},
    {"Credits",
     "Double-flag is Johan Wästlund’s system. Flagfall is under the MIT licence, and is made with Dear ImGui, "
     "Inter, Lucide, idb and Project Nayuki’s QR library. It follows FIDE timing rules on request, but is not "
     "FIDE-approved."},
});

std::string offlineState(const Device& device) {
  if (device.readyOffline) return "Ready offline";
  return device.secure ? "Not yet ready offline" : "Offline use needs HTTPS";
}

} // namespace

void drawHelp(Ui& ui) {
  const Device& device = ui.model.device;
  beginScroll(ui, beginPage(ui, "Help"));
  paragraph(ui, "Flagfall " FLAGFALL_VERSION " · " + offlineState(device),
            {type::label, device.readyOffline ? ui.theme.accent : ui.theme.warning}, Role::Status, "Version");
  for (const Topic& topic : topics) {
    heading(ui, topic.title);
    paragraph(ui, topic.text, {type::body, ui.theme.quiet});
  }
  beginCard(ui);
  itemRow(ui, {.title = "Licences", .icon = Icon::FileText, .role = Role::Link});
  endCard(ui);
  endScroll(ui);
}

} // namespace flagfall
