#include "app/captions.h"
#include "clock/correction.h"
#include "notation/digits.h"
#include "notation/words.h"
#include "ui/screens/screens.h"
#include "ui/widgets/rows.h"

namespace flagfall {
namespace {

void drawDestinations(Ui& ui) {
  const Box row = nextRow(60, 0);
  const auto tile = [&](std::size_t index, const char* name, Icon icon, Screen screen) {
    if (button(ui, cell(row, index, 3), {.name = name, .icon = icon, .stacked = true})) ui.act(Open{screen});
  };
  tile(0, "Time control", Icon::Timer, Screen::TimeControl);
  tile(1, "Record", Icon::ChartColumn, Screen::Record);
  tile(2, "Settings", Icon::Settings, Screen::Settings);
}

void drawResult(Ui& ui) {
  const Clock& clock = ui.model.clock;
  heading(ui, "Result");
  if (const auto result = resultButtons(ui, nextRow(space::row), clock.declared)) ui.act(Play{SetResult{*result}});
  if (!resultOf(clock)) return;
  note(ui, headlineOf(clock) + ". " + adviceOn(ui.model.current.game, clock));
  if (clock.declared &&
      button(ui, nextRow(space::control), {.name = "Rematch", .icon = Icon::Repeat, .look = Look::Primary})) {
    ui.act(Rematch{});
  }
}

void drawTurn(Ui& ui) {
  const Clock& clock = ui.model.clock;
  heading(ui, "Side to move");
  const std::array names{colourOf(clock, Player::One), colourOf(clock, Player::Two)};
  const auto picked =
      segmented(ui, nextRow(space::control), "Side to move", std::array<std::string_view, 2>{names[0], names[1]},
                static_cast<std::size_t>(clock.toMove), clock.phase == Phase::Paused);
  if (picked) ui.act(Play{SetTurn{static_cast<Player>(*picked)}});
  if (clock.sides.one.moves + clock.sides.two.moves == 0 && !clock.control->armageddon) {
    note(ui, "Before the first move this changes who is White: now " + nameOf(whiteOf(clock)) + ".");
  }
}

void drawMoveCounts(Ui& ui) {
  const Clock& clock = ui.model.clock;
  heading(ui, "Moves made");
  beginCard(ui);
  for (const Player player : bothPlayers) {
    const int moves = clock.sides[player].moves;
    const auto reach = [&](int step) {
      return ui.model.current.game.allows({ui.model.timeline.now, SetMoves{player, moves + step}}) ? moves + step
                                                                                                   : moves;
    };
    int edited = moves;
    const std::string colour = colourOf(clock, player);
    if (stepperRow(ui, {colour, &edited, reach(-1), reach(1)}, "move count")) ui.act(Play{SetMoves{player, edited}});
  }
  endCard(ui);
  for (const Player player : bothPlayers) {
    if (const Duration net = ui.model.current.game.correction(player); net != 0ms) {
      note(ui, colourOf(clock, player) + " now has " + figureOf(readoutOf(clock, player), 0ms) + " (" +
                   signedDigits(net) + ").");
    }
    const int moves = clock.sides[player].moves;
    if (moves > 0 && !ui.model.current.game.allows({ui.model.timeline.now, SetMoves{player, moves - 1}})) {
      note(ui, "One move fewer would take a period from " + colourOf(clock, player) + ", who has less than that left.");
    }
  }
}

void drawOtherTools(Ui& ui) {
  const auto destination = [&](const Item& item, Screen screen) {
    if (itemRow(ui, item)) ui.act(Open{screen});
  };
  nextRow(space::gap);
  beginCard(ui);
  if (ui.model.clock.phase != Phase::Ready && !ui.model.clock.declared) {
    destination({"Change the control", "And keep the times", Icon::Timer}, Screen::TimeControl);
  }
  destination({"Set the clock", "Start from given times and moves", Icon::Pencil}, Screen::Position);
  destination({"Continue on another phone", "By QR code or link", Icon::Smartphone}, Screen::HandOver);
  if (itemRow(ui, {"Say both times", "", Icon::Volume2, Icon::None})) ui.act(TellTimes{true});
  destination({"Help", "", Icon::CircleQuestionMark}, Screen::Help);
  endCard(ui);
}

} // namespace

std::optional<Result> resultButtons(Ui& ui, const Box& box, std::optional<Result> chosen) {
  std::optional<Result> picked;
  for (const Result result : {Result::WhiteWins, Result::Draw, Result::BlackWins}) {
    const Box place = cell(box, static_cast<std::size_t>(result), 3);
    const Touched touched = surface(ui, place,
                                    {.name = inWords(result),
                                     .label = scoreOf(result),
                                     .look = result == chosen ? Look::Chosen : Look::Raised,
                                     .chosen = result == chosen});
    Box text = centred(place, place.GetWidth(), 40);
    drawText(ui, cutTop(text, 24), scoreOf(result), {type::title, touched.ink, Align::Centre});
    const Result counts = scored(ui.model.clock, result);
    drawText(ui, text, counts == result ? inWords(result) : "Scores " + scoreOf(counts),
             {type::caption, touched.quiet, Align::Centre});
    if (touched.pressed) picked = result;
  }
  return picked;
}

void drawMore(Ui& ui) {
  beginScroll(ui, beginPage(ui, "More"));
  drawDestinations(ui);
  if (ui.model.clock.phase != Phase::Ready) {
    drawResult(ui);
    drawTurn(ui);
    drawMoveCounts(ui);
  }
  drawOtherTools(ui);
  endScroll(ui);
}

} // namespace flagfall
