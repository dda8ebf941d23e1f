#include "ui/ui.h"

#include "app/captions.h"
#include "ui/screens/screens.h"
#include "ui/widgets/text.h"

namespace flagfall {
namespace {

void drawTop(Ui& ui) {
  switch (topScreen(ui.model)) {
  case Screen::Face: return drawFace(ui);
  case Screen::Overlay: return drawOverlay(ui);
  case Screen::More: return drawMore(ui);
  case Screen::Position: return drawPosition(ui);
  case Screen::HandOver: return drawHandOver(ui);
  case Screen::Question: return drawQuestion(ui);
  case Screen::TimeControl: return drawTimeControl(ui);
  case Screen::Editor: return drawEditor(ui);
  case Screen::ShareControl: return drawShareControl(ui);
  case Screen::Record:
  case Screen::PastRecord: return drawRecord(ui);
  case Screen::PastGames: return drawPastGames(ui);
  case Screen::Settings: return drawSettings(ui);
  case Screen::Help: return drawHelp(ui);
  }
}

} // namespace

void emit(Ui& ui, Node node) {
  if (node.id == 0) {
    // Unnamed nodes are told apart by their place after the last named one, so that a changed text keeps its element.
    const ImGuiID seed = ui.frame.nodes.empty() ? 0 : ui.frame.nodes.back().id;
    node.id = node.name.empty() ? ImHashData(&seed, sizeof seed, ImGui::GetID("")) : ImGui::GetID(node.name.c_str());
  }
  if (ui.scroller) {
    node.scrolls = true;
    node.box.Translate(ImVec2(0, ui.view.scroll) - ui.scroller->Min);
  }
  ui.frame.nodes.push_back(std::move(node));
}

Frame drawScreen(const Model& model, const Viewport& viewport, View& view) {
  const Theme& theme = model.library.settings.light ? lightTheme : darkTheme;
  Frame frame{.background = topScreen(model) == Screen::Face ? theme.strip : theme.background};
  Ui ui{model, theme, viewport, view, frame};

  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(viewport.size);
  ImGui::Begin("Flagfall", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings);
  ImGui::PushID(static_cast<int>(topScreen(model)));
  drawTop(ui);
  ImGui::PopID();
  // Outside the screen's ids: a live region must stay in the page for its changes to be spoken.
  const Box unseen{0, 0, 1, 1};
  emit(ui, {.role = Role::Status, .name = "Game status", .text = statusOf(model.clock), .box = unseen});
  emit(ui, {.role = Role::Status, .name = "Announcement", .text = model.announcement, .box = unseen});
  ImGui::End();
  return frame;
}

} // namespace flagfall
