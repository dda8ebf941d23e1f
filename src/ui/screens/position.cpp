#include "app/position.h"

#include "clock/readout.h"
#include "notation/words.h"
#include "ui/screens/screens.h"
#include "ui/widgets/rows.h"

namespace flagfall {
namespace {

bool editSide(Ui& ui, Clock& clock, Player player) {
  heading(ui, colourOf(clock, player) + " (" + nameOf(player) + ")");
  bool changed = false;
  beginCard(ui);
  for (const Field& field : fieldsOfSide(clock, player))
    changed = stepperRow(ui, field, "of " + nameOf(player)) || changed;
  const std::vector<std::string> stages = stageNames(clock, player);
  const std::vector<std::string_view> options(stages.begin(), stages.end());
  std::size_t stage = stageOf(clock, player);
  if (options.size() > 1 && choiceRow(ui, "Stage of " + nameOf(player), options, stage)) {
    setStage(clock, player, stage);
    changed = true;
  }
  endCard(ui);
  if (const Duration toCome = readoutOf(clock, player).toCome; toCome > 0ms) {
    paragraph(ui,
              inWords(toCome) +
                  " is still to come, at the first zero. If these times include it, choose the next period.",
              {type::small, ui.theme.warning});
  }
  return changed;
}

bool choosePlayer(Ui& ui, const std::string& title, std::array<std::string_view, 2> names, Player& player) {
  heading(ui, title);
  const auto picked = segmented(ui, nextRow(space::control), title, names, static_cast<std::size_t>(player));
  if (picked) player = static_cast<Player>(*picked);
  return picked.has_value();
}

} // namespace

void drawPosition(Ui& ui) {
  if (!ui.model.position) return;
  Clock clock = *ui.model.position;
  Box column = beginPage(ui, "Set the clock");
  const Box footer = shrunk(cutBottom(column, 64), 0, space::gap);
  const bool playable = isPlayable(clock);

  beginScroll(ui, column);
  note(ui, "For a clock that replaces another. Tap a time for finer steps.");
  bool changed = false;
  for (const Player player : bothPlayers) changed = editSide(ui, clock, player) || changed;
  const std::array colours{colourOf(clock, Player::One), colourOf(clock, Player::Two)};
  changed = choosePlayer(ui, "Side to move", {colours[0], colours[1]}, clock.toMove) || changed;
  if (Player white = whiteOf(clock); choosePlayer(ui, "White pieces", {"Player 1", "Player 2"}, white)) {
    clock.white = white;
    clock.toMove = opponent(clock.toMove); // the same colour stays to move
    changed = true;
  }
  note(ui, "Player 1 is the near half of the face, or the left.");
  endScroll(ui);

  if (changed) ui.act(EditPosition{clock});
  if (button(ui, footer,
             {.name = "Set these times", .icon = Icon::Check, .look = Look::Primary, .enabled = playable})) {
    ui.act(SetPosition{});
  }
}

} // namespace flagfall
