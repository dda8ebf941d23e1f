#pragma once

#include "app/editor.h"
#include "ui/widgets/page.h"

// The kinds of row that a card holds.
namespace flagfall {

struct Item {
  std::string title;
  std::string detail;
  Icon icon = Icon::None;
  Icon trailing = Icon::ChevronRight;
  std::string name;  // the title, unless given
  std::string aside; // at the end of the title's line, or under it where there is no room
  Role role = Role::Button;
};

float heightOf(const Item& item, float width);
bool itemAt(Ui& ui, const Box& box, const Item& item);
bool itemRow(Ui& ui, const Item& item);

// An item with a bin beside it.
enum class Picked : std::uint8_t { Nothing, Item, Bin };
Picked deletableAt(Ui& ui, Box box, Item item);
float heightOfDeletable(Item item, float width);

// Stands where a deleted item was.
void undeleteAt(Ui& ui, Box box, const std::string& text);

// These change `value` and return true when the user does.
bool switchRow(Ui& ui, const std::string& title, bool& value, const std::string& detail = "");
bool choiceRow(Ui& ui, std::string_view name, std::span<const std::string_view> options, std::size_t& value);

// Minus and plus. A time unfolds into hours, minutes, seconds and their fractions. `owner` ends the buttons' names.
bool stepperRow(Ui& ui, const Field& field, const std::string& owner = "");

} // namespace flagfall
