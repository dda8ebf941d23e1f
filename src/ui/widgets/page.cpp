#include "ui/widgets/page.h"

namespace flagfall {
namespace {

Box columnOf(const Viewport& viewport) {
  return centred(shrunk(viewport.safe, space::margin, 0), space::column, viewport.size.y);
}

Box titleBar(const Viewport& viewport) {
  Box column = columnOf(viewport);
  column.Expand({space::gap, 0});
  return shrunk(cutTop(column, space::row), 0, space::hair);
}

} // namespace

Box beginPage(Ui& ui, const std::string& title) {
  Box bar = titleBar(ui.viewport);
  const Box back = cutLeft(bar, space::control);
  cutRight(bar, space::control);
  label(ui, bar, title, {fitting(title, bar.GetWidth(), {type::title, type::strong}), ui.theme.ink, Align::Centre},
        Role::Heading);
  const Touched touched = surface(ui, back, {.name = "Back", .look = Look::Plain});
  drawIcon(back, Icon::ChevronLeft, touched.ink, 28);
  if (touched.pressed) ui.act(Back{});
  Box column = columnOf(ui.viewport);
  cutTop(column, space::row);
  return column;
}

Box pageCorner(const Ui& ui) {
  Box bar = titleBar(ui.viewport);
  return cutRight(bar, space::control);
}

void beginScroll(Ui& ui, const Box& column) {
  // With nothing fixed below it, content runs on under the system's home bar.
  const bool toEdge = column.Max.y == ui.viewport.safe.Max.y;
  const float left = column.Min.x == columnOf(ui.viewport).Min.x ? 0 : column.Min.x; // the margins scroll too
  const Box area{left, column.Min.y, ui.viewport.size.x, toEdge ? ui.viewport.size.y : column.Max.y};
  emit(ui, {.role = Role::Scroller, .name = "Content", .box = area});
  ui.scroller = area;
  ImGui::SetCursorScreenPos(column.Min);
  ImGui::BeginChild("content", {column.GetWidth(), area.GetHeight()}, 0,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
  // By the cursor and not by ImGui's own scroll, which cannot follow iOS past either end.
  ImGui::SetCursorPosY(-ui.view.scroll);
}

void endScroll(Ui& ui) {
  const float overhang = std::max(ui.scroller.value_or(Box{}).Max.y - ui.viewport.safe.Max.y, 0.0F);
  const float below = nextRow(space::gap + overhang, 0).Max.y;
  std::ranges::find(ui.frame.nodes, Role::Scroller, &Node::role)->contentHeight =
      ImGui::GetCursorPosY() + ui.view.scroll;
  ImGui::EndChild();
  // A rule marks each edge that content passes under.
  const Box area = ui.scroller.value_or(Box{});
  const Box column{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  const auto rule = [&](float y) { fill({column.Min.x, y, column.Max.x, y + 1}, ui.theme.line); };
  if (ui.view.scroll > 0) rule(area.Min.y - 1);
  if (below > area.Max.y + 1) rule(area.Max.y);
  ui.scroller.reset();
}

float columnWidth() { return ImGui::GetContentRegionAvail().x; }

Box nextRow(float height, float gapAfter) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const Box box{at, at + ImVec2(columnWidth(), height)};
  ImGui::Dummy({box.GetWidth(), height + gapAfter});
  return box;
}

void heading(Ui& ui, const std::string& text, std::string_view aside) {
  Box box = nextRow(36, space::hair);
  box = shrunk(cutBottom(box, 24), space::hair, 0);
  drawText(ui, box, aside, {type::caption, ui.theme.quiet, Align::Right});
  label(ui, box, text, {type::strong, ui.theme.ink}, Role::Heading);
}

void paragraph(Ui& ui, const std::string& text, TextStyle style, Role role, const std::string& name) {
  const float height = heightOf(text, style.type, columnWidth() - 2 * space::hair);
  label(ui, shrunk(nextRow(height, text.empty() ? 0 : space::margin), space::hair, 0), text, style, role, name);
}

void note(Ui& ui, const std::string& text) { paragraph(ui, text, {type::small, ui.theme.quiet}); }

void beginCard(Ui& ui) {
  ui.cardTop = ImGui::GetCursorScreenPos().y;
  ImGui::GetWindowDrawList()->ChannelsSplit(2);
  ImGui::GetWindowDrawList()->ChannelsSetCurrent(1);
}

void endCard(Ui& ui) {
  const Box gap = nextRow(0);
  ImGui::GetWindowDrawList()->ChannelsSetCurrent(0);
  fill({gap.Min.x, ui.cardTop.value_or(gap.Min.y), gap.Max.x, gap.Min.y}, ui.theme.card, space::cardCorner);
  ImGui::GetWindowDrawList()->ChannelsMerge();
  ui.cardTop.reset();
}

Box cardRow(Ui& ui, float height) {
  const Box box = nextRow(height, 0);
  if (box.Min.y != ui.cardTop) fill({box.Min.x + space::inset, box.Min.y, box.Max.x, box.Min.y + 1}, ui.theme.line);
  return box;
}

Box nextCell(Box& row, std::size_t index, std::size_t columns, float height) {
  if (index % columns == 0) row = nextRow(height);
  return cell(row, index % columns, columns);
}

} // namespace flagfall
