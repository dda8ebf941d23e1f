#pragma once

#include "ui/widgets/button.h"

// A titled screen whose content flows down one column. The browser does the scrolling, and reports how far.
namespace flagfall {

// Draws the title bar and returns the column below it, from which fixed parts may be cut.
Box beginPage(Ui& ui, const std::string& title);

// The place of a second button in the title bar.
Box pageCorner(const Ui& ui);

void beginScroll(Ui& ui, const Box& column);
void endScroll(Ui& ui);

// The next strip of the column.
Box nextRow(float height, float gapAfter = space::gap);
float columnWidth();

void heading(Ui& ui, const std::string& text, std::string_view aside = "");
void paragraph(Ui& ui, const std::string& text, TextStyle style, Role role = Role::Text, const std::string& name = "");
void note(Ui& ui, const std::string& text);

// Rows between these share one rounded surface.
void beginCard(Ui& ui);
void endCard(Ui& ui);
Box cardRow(Ui& ui, float height = space::row);

// The next cell of a grid; each `columns`th begins a row.
Box nextCell(Box& row, std::size_t index, std::size_t columns, float height);

// Lays out a list of equal rows, at the cost of only those in view.
template <class DrawRow> void visibleRows(std::size_t count, float pitch, const DrawRow& drawRow) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count), pitch);
  // One more at each end, for the keyboard's focus to move on to.
  const int first = static_cast<int>((ImGui::GetWindowPos().y - ImGui::GetCursorScreenPos().y) / pitch);
  const auto within = [&](int row) { return std::clamp(row, 0, static_cast<int>(count)); };
  clipper.IncludeItemsByIndex(within(first - 1),
                              within(first + static_cast<int>(ImGui::GetWindowHeight() / pitch) + 3));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      ImGui::PushID(index);
      drawRow(static_cast<std::size_t>(index));
      ImGui::PopID();
    }
  }
}

} // namespace flagfall
