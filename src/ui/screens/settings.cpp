#include "ui/screens/screens.h"
#include "ui/widgets/rows.h"

namespace flagfall {
namespace {

template <class Enum, std::size_t count>
void choice(Ui& ui, const std::string& title, const std::array<std::string_view, count>& names, Enum& value) {
  heading(ui, title);
  const auto picked = segmented(ui, nextRow(space::control), title, names, static_cast<std::size_t>(value));
  if (picked) value = static_cast<Enum>(*picked);
}

void editSound(Ui& ui, Settings& settings) {
  heading(ui, "Sound");
  beginCard(ui);
  switchRow(ui, "Silent", settings.silent, "No sound, voice or vibration");
  endCard(ui);
  if (settings.silent) return;
  beginCard(ui);
  switchRow(ui, "Click on a press", settings.pressSound);
  switchRow(ui, "Low-time warning", settings.lowTimeSound);
  switchRow(ui, "Last five seconds", settings.countdownSound);
  switchRow(ui, "Flag fall", settings.flagSound);
  if (ui.model.device.canVibrate) switchRow(ui, "Vibration", settings.vibration);
  if (ui.model.device.canSpeak) switchRow(ui, "Spoken time", settings.spokenTime, "Tap your half while you wait");
  endCard(ui);
}

void editLayout(Ui& ui, Settings& settings) {
  choice(ui, "Layout", std::to_array<std::string_view>({"Auto", "Facing", "Side by side", "Upright"}), settings.layout);
  constexpr auto readFrom = std::to_array<const char*>({"bottom", "right", "top", "left"});
  beginCard(ui);
  const std::string side = readFrom[static_cast<std::size_t>(settings.readFrom)];
  if (itemRow(ui, {"Turn the face", "Now read from the " + side, Icon::RotateCw, Icon::None})) {
    settings.readFrom = turned(settings.readFrom, 1);
  }
  switchRow(ui, "Move counter", settings.moveCounter);
  if (bool full = ui.model.device.fullScreen; ui.model.device.canFullScreen && switchRow(ui, "Full screen", full)) {
    ui.act(Ask{Errand::ToggleFullScreen});
  }
  endCard(ui);
}

void drawAbout(Ui& ui) {
  const Device& device = ui.model.device;
  nextRow(space::gap);
  beginCard(ui);
  if (!device.installed &&
      itemRow(ui, {"Install Flagfall", "From the home screen it opens like any app", Icon::Smartphone})) {
    ui.act(device.canInstall ? Action(Ask{Errand::Install}) : Action(Open{Screen::Help}));
  }
  if (itemRow(ui,
              {"Help", device.readyOffline ? "Ready offline" : "Not yet ready offline", Icon::CircleQuestionMark})) {
    ui.act(Open{Screen::Help});
  }
  endCard(ui);
}

} // namespace

void drawSettings(Ui& ui) {
  Settings settings = ui.model.library.settings;
  const Box column = beginPage(ui, "Settings");
  if (button(ui, pageCorner(ui),
             {.name = "Open help", .label = "", .icon = Icon::CircleQuestionMark, .look = Look::Plain})) {
    ui.act(Open{Screen::Help});
  }
  beginScroll(ui, column);
  editSound(ui, settings);
  editLayout(ui, settings);
  choice(ui, "Tenths of a second", std::to_array<std::string_view>({"Under 1 min", "Under 10 s", "Never"}),
         settings.tenths);
  choice(ui, "Theme", std::to_array<std::string_view>({"Dark", "Light"}), settings.light);
  drawAbout(ui);
  endScroll(ui);
  if (settings != ui.model.library.settings) ui.act(ChangeSettings{settings});
}

} // namespace flagfall
