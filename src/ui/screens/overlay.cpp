#include "app/captions.h"
#include "notation/digits.h"
#include "notation/text.h"
#include "notation/words.h"
#include "ui/screens/screens.h"
#include "ui/widgets/button.h"

namespace flagfall {
namespace {

struct Step {
  Duration amount;
  const char* name;
  const char* label;
};

constexpr auto steps =
    std::to_array<Step>({{1min, "1 minute", "1 min"}, {10s, "10 seconds", "10 s"}, {1s, "1 second", "1 s"}});

// Shown only while the engine would take the command.
void commandButton(Ui& ui, const Box& box, Button spec, const Command& command) {
  spec.enabled = ui.model.current.game.allows({ui.model.timeline.now, command});
  if (button(ui, box, spec)) ui.act(Play{command});
}

void drawSteps(Ui& ui, Box row, Player player, const Step& step) {
  const float width = std::max(space::target, ImFloor(row.GetWidth() * 0.34F));
  commandButton(ui, cutLeft(row, width),
                {.name = "Take " + std::string(step.name) + " from " + nameOf(player),
                 .label = "",
                 .icon = Icon::Minus,
                 .repeats = true},
                Adjust{player, -step.amount});
  commandButton(ui, cutRight(row, width),
                {.name = "Add " + std::string(step.name) + " to " + nameOf(player),
                 .label = "",
                 .icon = Icon::Plus,
                 .repeats = true},
                Adjust{player, step.amount});
  drawText(ui, row, step.label, {type::small, ui.theme.quiet, Align::Centre});
}

void drawPlayerName(Ui& ui, Box line, Player player) {
  const Clock& clock = ui.model.clock;
  const std::string name = colourOf(clock, player);
  const bool flagged = clock.sides[player].flagged;
  const float marks = (clock.white ? 20.0F : 0) + (flagged ? 20.0F : 0);
  line = centred(line, widthOf(name, type::label) + marks + 1, line.GetHeight());
  if (clock.white) drawPieceColour(cutLeft(line, 14, 6), clock.white == player, ui.theme.quiet);
  if (flagged) drawIcon(cutRight(line, 14, 6), Icon::Flag, ui.theme.danger, 14);
  label(ui, line, name, {type::label, ui.theme.ink});
}

void drawPlayerCard(Ui& ui, Box card, Player player) {
  const Clock& clock = ui.model.clock;
  const Side& side = clock.sides[player];
  fill(card, ui.theme.card, space::cardCorner);
  if (clock.phase == Phase::Paused && clock.toMove == player) {
    ImGui::GetWindowDrawList()->AddRect(card.Min, card.Max, ui.theme.accent, space::cardCorner, 0, 2);
  }
  const bool roomy = card.GetHeight() > 350 && card.GetWidth() > 170;
  card = shrunk(card, roomy ? 10 : 6, roomy ? 10 : 6);
  const float rowHeight = roomy ? 52 : space::target;
  const float gap = roomy ? 6 : space::hair;
  Box rows = cutBottom(card, 4 * rowHeight + 3 * gap, gap);
  card = centred(card, card.GetWidth(), 112);

  drawPlayerName(ui, cutTop(card, 22), player);
  const Box detail = cutBottom(card, 20);
  drawTime(ui, card, player, side.flagged ? ui.theme.danger : ui.theme.ink);
  if (const Duration net = ui.model.current.game.correction(player); net != 0ms) {
    label(ui, detail, signedDigits(net), {type::label, ui.theme.warning, Align::Centre});
  } else {
    const std::string moves = counted(side.moves, "move");
    const std::string both = joined({moves, captionsOf(clock, player).stage}, " · ");
    const std::string& text = widthOf(both, type::caption) <= detail.GetWidth() ? both : moves;
    label(ui, detail, text,
          {fitting(text, detail.GetWidth(), {type::small, type::caption}), ui.theme.quiet, Align::Centre});
  }

  for (const Step& step : steps) drawSteps(ui, cutTop(rows, rowHeight, gap), player, step);
  const std::string illegal =
      side.illegalMoves > 0 ? "Illegal: " + std::to_string(side.illegalMoves) + " so far" : "Illegal move";
  commandButton(ui, rows, {.name = "Illegal move by " + nameOf(player), .label = illegal, .look = Look::Danger},
                IllegalMove{player});
}

void drawHeadline(Ui& ui, Box box) {
  const Clock& clock = ui.model.clock;
  Box line = cutTop(box, space::target);
  const Box close = cutRight(line, space::target);
  cutLeft(line, space::hair);
  const std::string headline = headlineOf(clock);
  const bool isPaused = headline == "Paused";
  if (isPaused) drawIcon(cutLeft(line, 28, 6), Icon::Pause, ui.theme.warning, 28);
  label(ui, line, headline,
        {fitting(headline, line.GetWidth(), {type::display, type::title, type::strong}),
         isPaused ? ui.theme.warning : ui.theme.ink},
        Role::Heading);
  box = shrunk(box, space::hair, 0);
  const std::string advice = adviceOn(ui.model.current.game, clock);
  const Type type = heightOf(advice, type::small, box.GetWidth()) <= box.GetHeight() ? type::small : type::caption;
  label(ui, cutTop(box, std::min(heightOf(advice, type, box.GetWidth()), box.GetHeight())), advice,
        {type, ui.theme.quiet}, Role::Status, "Advice");
  if (button(ui, close, {.name = "Close", .label = "", .icon = Icon::X, .look = Look::Plain})) ui.act(Back{});
}

void drawTools(Ui& ui, const Box& row) {
  commandButton(ui, cell(row, 0, 3), {.name = "Undo", .icon = Icon::Undo2}, Undo{});
  commandButton(ui, cell(row, 1, 3), {.name = "Redo", .icon = Icon::Redo2}, Redo{});
  if (button(ui, cell(row, 2, 3), {.name = "More", .icon = Icon::Ellipsis})) ui.act(Open{Screen::More});
}

void drawMainAction(Ui& ui, Box row) {
  const Clock& clock = ui.model.clock;
  const auto aside = [&] { return cutLeft(row, ImFloor(row.GetWidth() * 0.4F), space::gap); };
  if (clock.phase == Phase::Ready) {
    if (button(ui, row, {.name = "Done", .icon = Icon::Check, .look = Look::Primary})) ui.act(Back{});
  } else if (clock.phase == Phase::Over) {
    if (button(ui, aside(), {.name = "Set result"})) ui.act(Open{Screen::More});
    if (button(ui, row, {.name = "Rematch", .icon = Icon::Repeat, .look = Look::Primary})) ui.act(Rematch{});
  } else {
    if (const auto player = onExtraTime(clock)) {
      commandButton(ui, aside(), {.name = "Claim a draw"}, ClaimDraw{opponent(*player)});
    } else if (resultOf(clock) && button(ui, aside(), {.name = "Rematch"})) {
      ui.act(Rematch{});
    }
    commandButton(ui, row, {.name = "Resume", .icon = Icon::Play, .look = Look::Primary}, Resume{});
  }
}

void drawEndings(Ui& ui, const Box& row) {
  const bool open = ui.model.clock.phase == Phase::Paused;
  if (open && button(ui, cell(row, 0, 2), {.name = "Set result", .icon = Icon::Flag, .look = Look::Plain})) {
    ui.act(Open{Screen::More});
  }
  if (button(ui, open ? cell(row, 1, 2) : centred(row, 160, space::target),
             {.name = "New game", .icon = Icon::RotateCcw, .look = Look::Plain})) {
    ui.act(NewGame{});
  }
}

} // namespace

Box sideOf(const Ui& ui, const Box& box, Player player) {
  const Model& model = ui.model;
  const bool oneOnTheRight = seatingOf(model.library.settings, model.device, model.seat).end.one == Edge::Right;
  return cell(box, (player == Player::One) == oneOnTheRight ? 1 : 0, 2);
}

void drawTime(Ui& ui, const Box& box, Player player, Colour colour) {
  const auto figureFor = [&](Player whose) {
    return figureOf(readoutOf(ui.model.clock, whose), tenthsBelow(ui.model.library.settings));
  };
  // Both times take the size that the longer one needs.
  const std::string longer = std::ranges::max({figureFor(player), figureFor(opponent(player))}, {}, &std::string::size);
  const Type largest = box.GetHeight() >= 50 ? type::hero : type::display;
  label(ui, box, figureFor(player),
        {fitting(longer, box.GetWidth(), {largest, type::display, type::title}), colour, Align::Centre}, Role::Timer,
        nameOf(player) + " time");
}

void drawOverlay(Ui& ui) {
  Box area = shrunk(ui.viewport.safe, space::margin, space::gap);
  const bool wide = area.GetHeight() < 540 && ui.model.device.landscape;
  area = wide ? centred(area, 860, 420) : centred(area, 480, 720);
  const bool roomy = area.GetHeight() > (wide ? 350.0F : 660.0F);
  const float gap = roomy ? space::margin : space::gap;

  Box actions =
      wide ? cutRight(area, std::min(ImFloor(area.GetWidth() * 0.43F), area.GetWidth() - 296 - gap), gap) : area;
  const Box endings = cutBottom(actions, space::target, roomy ? space::inset : space::gap);
  const Box main = cutBottom(actions, roomy ? 64 : space::row, gap);
  const Box tools = cutBottom(actions, roomy ? 52 : space::control, gap);
  drawHeadline(ui, wide ? actions : cutTop(actions, roomy ? 84 : 76, 0));

  const Box cards = wide ? area : actions;
  for (const Player player : bothPlayers) drawPlayerCard(ui, sideOf(ui, cards, player), player);
  drawTools(ui, tools);
  drawMainAction(ui, main);
  drawEndings(ui, endings);
}

} // namespace flagfall
