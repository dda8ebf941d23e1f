#include "app/seating.h"
#include "ui/screens/screens.h"
#include "ui/widgets/button.h"

namespace flagfall {
namespace {

constexpr float stripHeight = 56;
constexpr float stripWidth = 72; // upright, where its labels lie across it

struct Strip {
  Box box;
  bool upright;

  Box slot(std::size_t index, std::size_t count) const {
    const auto flipped = [&](const Box& part) {
      return upright ? Box{part.Min.y, part.Min.x, part.Max.y, part.Max.x} : part;
    };
    const Box along = flipped(box);
    return flipped(cell(centred(along, 440, along.GetHeight()), index, count, 0));
  }
};

void drawStacked(Ui& ui, Box place, Icon icon, const std::string& text, Colour ink) {
  const float height = heightOf(text, type::caption, place.GetWidth());
  place = centred(place, place.GetWidth(), space::icon + 2 + height);
  drawIcon(cutTop(place, space::icon, 2), icon, ink);
  drawText(ui, place, text, {type::caption, ink, Align::Centre});
}

void stripButton(Ui& ui, const Box& place, Button spec, Action action) {
  spec.stacked = true;
  const Box box = spec.look == Look::Primary ? centred(shrunk(place, 6, 5), 112, 72) : place;
  if (button(ui, box, spec)) ui.act(std::move(action));
}

void drawPause(Ui& ui, const Box& place) {
  const bool running = ui.model.clock.phase == Phase::Running;
  if (hotButton(ui, {place, std::nullopt},
                {.name = "Pause", .text = "Pause", .textSize = type::label.size, .ink = ui.theme.ink})) {
    ui.act(CallArbiter{});
  }
  if (running) {
    drawIcon(place, Icon::Pause, ui.theme.ink, 28);
  } else {
    drawStacked(ui, place, Icon::SlidersHorizontal, ui.model.clock.phase == Phase::Over ? "Options" : "Paused",
                ui.theme.ink);
  }
}

// What is wrong with the device, quietly, on either side of Pause.
void drawWarnings(Ui& ui, const Strip& strip) {
  const Device& device = ui.model.device;
  std::size_t slot = 0;
  const auto warn = [&](bool due, Icon icon, const std::string& text) {
    if (!due || slot > 2) return;
    const Box place = strip.slot(slot, 3);
    const Colour ink = mixed(ui.theme.quiet, ui.theme.ink, 0.2F);
    drawStacked(ui, place, icon, text, ink);
    emit(ui, {.text = text, .box = place, .textSize = type::caption.size, .ink = ink});
    slot += 2;
  };
  warn(ui.model.storage != Storage::Saving, Icon::SaveOff, "Not saving");
  warn(device.maySleep, Icon::Moon, "Screen may sleep");
  warn(device.lowBattery(), Icon::BatteryLow, "Battery " + std::to_string(device.batteryPercent) + "%");
}

void drawStrip(Ui& ui, const Strip& strip) {
  const Button timeControl{.name = "Time control", .label = "Control", .icon = Icon::Timer, .look = Look::Plain};
  const Button settings{.name = "Settings", .icon = Icon::Settings, .look = Look::Plain};
  switch (ui.model.clock.phase) {
  case Phase::Ready:
    stripButton(ui, strip.slot(0, 4), timeControl, Open{Screen::TimeControl});
    stripButton(ui, strip.slot(1, 4), {.name = "Adjust", .icon = Icon::SlidersHorizontal, .look = Look::Plain},
                CallArbiter{});
    stripButton(ui, strip.slot(2, 4), {.name = "Record", .icon = Icon::ChartColumn, .look = Look::Plain},
                Open{Screen::Record});
    stripButton(ui, strip.slot(3, 4), settings, Open{Screen::Settings});
    return;
  case Phase::Running: drawPause(ui, strip.slot(1, 3)); return drawWarnings(ui, strip);
  case Phase::Paused:
    stripButton(ui, strip.slot(0, 3), settings, Open{Screen::Settings});
    drawPause(ui, strip.slot(1, 3));
    return stripButton(ui, strip.slot(2, 3), {.name = "Resume", .icon = Icon::Play, .look = Look::Primary},
                       Play{Resume{}});
  case Phase::Over:
    stripButton(ui, strip.slot(0, 3), timeControl, Open{Screen::TimeControl});
    drawPause(ui, strip.slot(1, 3));
    return stripButton(ui, strip.slot(2, 3), {.name = "Rematch", .icon = Icon::Repeat, .look = Look::Primary},
                       Rematch{});
  }
}

std::string offerName(Notice::Offer offer) {
  switch (offer) {
  case Notice::Offer::TreatAsPause: return "Treat as a pause";
  case Notice::Offer::TakeOver: return "Take over";
  case Notice::Offer::Update: return "Update";
  case Notice::Offer::MendControl: return "Edit";
  case Notice::Offer::Nothing: break;
  }
  return "";
}

// A notice takes room from the face and covers none of it, so that play goes on around it.
struct NoticeBand {
  const Notice& notice;
  float width;
  std::string offer = offerName(notice.offer);
  float offerWidth = offer.empty() ? 0 : std::min(widthOf(offer, type::label) + space::section, width / 3.5F);

  float textWidth() const { return width - space::margin - space::gap - offerWidth - space::target; }
  float height() const {
    return std::max(heightOf(notice.text, type::small, textWidth()), space::target) + space::inset;
  }
};

void drawNotice(Ui& ui, const NoticeBand& band, const Box& across) {
  fill(across, ui.theme.card);
  Box box = across;
  box.ClipWithFull(ui.viewport.safe);
  box = centred(box, band.width, box.GetHeight());
  cutLeft(box, space::margin);
  label(ui, cutLeft(box, band.textWidth(), space::gap), band.notice.text, {type::small, ui.theme.ink}, Role::Alert);
  box = centred(box, box.GetWidth(), space::target);
  const Box dismiss = cutRight(box, space::target);
  if (!band.offer.empty() && button(ui, box, {.name = band.offer, .look = Look::Primary})) ui.act(AcceptOffer{});
  if (button(ui, dismiss, {.name = "Dismiss", .label = "", .icon = Icon::X, .look = Look::Plain}))
    ui.act(DismissNotice{});
}

} // namespace

void drawFace(Ui& ui) {
  const Model& model = ui.model;
  const Box& safe = ui.viewport.safe;
  const bool upright = model.device.landscape;
  emit(ui, {.role = Role::Heading, .text = "Flagfall chess clock", .box = {0, 0, 1, 1}});
  std::optional<NoticeBand> band;
  if (!model.notices.empty()) band.emplace(model.notices.back(), std::min(safe.GetWidth(), 720.0F));
  const float bandHeight = band ? band->height() : 0;

  Box rest{{0, 0}, ui.viewport.size};
  Box first;
  Box bandBox;
  Strip strip{.upright = upright};
  // The halves share the safe area equally, and each runs on to its edge of the screen.
  if (upright) {
    if (band) bandBox = cutTop(rest, safe.Min.y + bandHeight);
    first = cutLeft(rest, ImFloor(safe.GetCenter().x - stripWidth / 2));
    strip.box = cutLeft(rest, stripWidth);
  } else {
    first = cutTop(rest, ImFloor(safe.GetCenter().y - (stripHeight + bandHeight) / 2));
    bandBox = cutTop(rest, bandHeight);
    strip.box = cutTop(rest, stripHeight);
  }
  strip.box.ClipWithFull(safe);

  const Seating seating = seatingOf(model.library.settings, model.device, model.seat);
  for (const Player player : bothPlayers) {
    const bool isFirst = seating.end[player] == Edge::Top || seating.end[player] == Edge::Left;
    drawHalf(ui, isFirst ? first : rest, player, seating);
  }
  drawStrip(ui, strip);
  if (band) drawNotice(ui, *band, bandBox);
}

} // namespace flagfall
