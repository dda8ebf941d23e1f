#include "ui/widgets/rows.h"

#include "notation/digits.h"
#include "notation/text.h"
#include "notation/words.h"

namespace flagfall {
namespace {

constexpr float switchWidth = 52;
constexpr float rowPadding = 10;

Box textPlace(Box box, const Item& item, float trailingWidth) {
  box = shrunk(box, space::inset, 0);
  if (item.icon != Icon::None) cutLeft(box, space::icon, space::margin);
  cutRight(box, trailingWidth);
  return box;
}

float trailingWidthOf(const Item& item) {
  if (item.role == Role::Switch) return switchWidth + space::hair;
  return item.trailing == Icon::None ? 0 : space::icon;
}

// The height of an aside that needs lines of its own.
float asideHeight(const Item& item, float width) {
  const bool fits = widthOf(item.title, type::body) + space::gap + widthOf(item.aside, type::label) <= width;
  return fits ? 0 : heightOf(item.aside, type::label, width);
}

float textHeight(const Item& item, float width) {
  return heightOf(item.title, type::body, width) + asideHeight(item, width) + heightOf(item.detail, type::small, width);
}

Touched drawItem(Ui& ui, const Box& box, const Item& item, std::optional<bool> chosen) {
  const Touched touched = surface(ui, box,
                                  {.name = item.name.empty() ? item.title : item.name,
                                   .label = joined({item.title, item.aside, item.detail}, ". "),
                                   .look = Look::Plain,
                                   .chosen = chosen,
                                   .role = item.role});
  if (!ImGui::IsItemVisible()) return touched;
  Box ends = shrunk(box, space::inset, 0);
  if (item.icon != Icon::None) drawIcon(cutLeft(ends, space::icon), item.icon, ui.theme.accent);
  if (item.trailing != Icon::None) drawIcon(cutRight(ends, space::margin), item.trailing, touched.quiet);

  Box text = textPlace(box, item, trailingWidthOf(item));
  const float width = text.GetWidth();
  text = centred(text, width, textHeight(item, width));
  const Box title = cutTop(text, heightOf(item.title, type::body, width));
  drawText(ui, title, item.title, {type::body, touched.ink});
  const float below = asideHeight(item, width);
  drawText(ui, below > 0 ? cutTop(text, below) : title, item.aside,
           {type::label, ui.theme.accent, below > 0 ? Align::Left : Align::Right});
  drawText(ui, text, item.detail, {type::small, touched.quiet});
  return touched;
}

std::int64_t valueOf(const Field& field) {
  return std::visit(Overloaded{[](const Duration* time) -> std::int64_t { return time->count(); },
                               [](const int* count) -> std::int64_t { return *count; }},
                    field.value);
}

void setValue(const Field& field, std::int64_t value) {
  std::visit(Overloaded{[&](Duration* time) { *time = Duration(value); },
                        [&](int* count) { *count = static_cast<int>(value); }},
             field.value);
}

// Returns the place between the two buttons.
Box minusAndPlus(Ui& ui, Box& row, const Field& field, const std::string& what, bool& changed) {
  constexpr float longHold = 2;
  const std::int64_t value = valueOf(field);
  const std::int64_t step = field.step * (ImGui::GetIO().MouseDownDuration[0] > longHold ? 5 : 1);
  const auto stepBy = [&](const Box& box, const char* verb, Icon icon, std::int64_t change) {
    const std::int64_t next = std::clamp(value + change, field.least, std::max(field.least, field.most));
    if (button(ui, box, {.name = verb + what, .label = "", .icon = icon, .enabled = next != value, .repeats = true})) {
      setValue(field, next);
      changed = true;
    }
  };
  Box controls =
      centred(cutRight(row, 2 * space::target + (row.GetWidth() < 300 ? 80.0F : 104.0F)), 999, space::target);
  const Box plus = cutRight(controls, space::target);
  stepBy(cutLeft(controls, space::target), "Decrease ", Icon::Minus, -step);
  stepBy(plus, "Increase ", Icon::Plus, step);
  return controls;
}

Box stepperPlace(Ui& ui) {
  Box row = cardRow(ui);
  cutLeft(row, space::inset);
  cutRight(row, 6);
  return row;
}

bool partsOfTime(Ui& ui, const Field& field, const std::string& what) {
  struct Part {
    const char* name;
    Duration unit;
    int radix;
  };
  bool changed = false;
  for (const Part& part : {Part{"Hours", 1h, 100}, Part{"Minutes", 1min, 60}, Part{"Seconds", 1s, 60},
                           Part{"Tenths", 100ms, 10}, Part{"Milliseconds", 1ms, 100}}) {
    if (part.unit.count() >= field.most) continue;
    Field fine = field;
    fine.step = part.unit.count();
    Box row = stepperPlace(ui);
    const Box middle = minusAndPlus(ui, row, fine, what + ": " + part.name, changed);
    label(ui, row, part.name, {type::small, ui.theme.quiet});
    label(ui, middle, std::to_string(valueOf(field) / fine.step % part.radix),
          {type::strong, ui.theme.quiet, Align::Centre});
  }
  return changed;
}

// "5 min" where that is short, or else "1:30:15".
std::string compactTime(Duration time, float width) {
  std::string words = inWords(time);
  if (widthOf(words, type::label) <= width) return words;
  return (time % 1s > 0ms ? "~" : "") + digitsOf(time, 0ms);
}

} // namespace

float heightOf(const Item& item, float width) {
  const float room = textPlace({0, 0, width, 0}, item, trailingWidthOf(item)).GetWidth();
  return std::max(space::row, textHeight(item, room) + 2 * rowPadding);
}

bool itemAt(Ui& ui, const Box& box, const Item& item) { return drawItem(ui, box, item, std::nullopt).pressed; }

bool itemRow(Ui& ui, const Item& item) { return itemAt(ui, cardRow(ui, heightOf(item, columnWidth())), item); }

float heightOfDeletable(Item item, float width) {
  item.trailing = Icon::None;
  return heightOf(item, width - space::control);
}

Picked deletableAt(Ui& ui, Box box, Item item) {
  const Box bin = cutRight(box, space::control);
  item.trailing = Icon::None;
  const bool opened = itemAt(ui, box, item);
  const Touched touched = surface(
      ui, bin,
      {.name = "Delete " + (item.name.empty() ? item.title : item.name), .label = "Delete", .look = Look::Plain});
  drawIcon(bin, Icon::Trash2, touched.quiet);
  if (touched.pressed) return Picked::Bin;
  return opened ? Picked::Item : Picked::Nothing;
}

void undeleteAt(Ui& ui, Box box, const std::string& text) {
  cutLeft(box, space::inset);
  cutRight(box, 6);
  const Box place = centred(cutRight(box, 96), 96, space::target);
  label(ui, box, text, {type::body, ui.theme.quiet}, Role::Alert);
  if (button(ui, place, {.name = "Undo delete", .label = "Undo", .icon = Icon::Undo2})) ui.act(Undelete{});
}

bool switchRow(Ui& ui, const std::string& title, bool& value, const std::string& detail) {
  const Item item{.title = title, .detail = detail, .trailing = Icon::None, .role = Role::Switch};
  Box box = cardRow(ui, heightOf(item, columnWidth()));
  const bool pressed = drawItem(ui, box, item, value).pressed;
  cutRight(box, space::margin);
  Box track = centred(cutRight(box, switchWidth), switchWidth, 32);
  fill(track, value ? ui.theme.accent : ui.theme.raised, 16);
  const Box knob = value ? cutRight(track, 32) : cutLeft(track, 32);
  ImGui::GetWindowDrawList()->AddCircleFilled(knob.GetCenter(), value ? 12 : 10,
                                              value ? ui.theme.onAccent : ui.theme.quiet, 32);
  if (pressed) value = !value;
  return pressed;
}

bool choiceRow(Ui& ui, std::string_view name, std::span<const std::string_view> options, std::size_t& value) {
  const auto picked = segmented(ui, shrunk(cardRow(ui), 6, 6), name, options, value);
  value = picked.value_or(value);
  return picked.has_value();
}

bool stepperRow(Ui& ui, const Field& field, const std::string& owner) {
  const std::string title(field.label);
  const std::string what = owner.empty() ? title : title + " " + owner;
  const std::int64_t value = valueOf(field);
  Box row = stepperPlace(ui);
  bool changed = false;
  const Box middle = minusAndPlus(ui, row, field, what, changed);
  const TextStyle titleStyle{fitting(title, row.GetWidth() - space::hair, {type::body, type::small}), ui.theme.ink};
  drawText(ui, row, title, titleStyle);
  if (std::holds_alternative<int*>(field.value)) {
    const std::string text =
        value == 0 && !field.whenZero.empty() ? std::string(field.whenZero) : std::to_string(value);
    label(ui, middle, text, {type::strong, ui.theme.ink, Align::Centre}, Role::Status, what);
    return changed;
  }

  const ImGuiID id = ImGui::GetID(what.c_str());
  const bool unfolded = ui.view.unfolded == id;
  const std::string text = compactTime(Duration(value), middle.GetWidth() - space::hair);
  if (surface(ui, middle, {.name = "Fine steps for " + what, .label = "", .look = Look::Plain, .chosen = unfolded})
          .pressed) {
    ui.view.unfolded = unfolded ? 0 : id;
  }
  Box figure = middle;
  drawIcon(cutBottom(figure, 12), unfolded ? Icon::ChevronUp : Icon::ChevronDown, ui.theme.quiet, 14);
  cutTop(figure, 10);
  label(ui, figure, text,
        {fitting(text, figure.GetWidth() - space::hair, {type::strong, type::label}), ui.theme.ink, Align::Centre},
        Role::Status, what);
  return (unfolded && partsOfTime(ui, field, what)) || changed;
}

} // namespace flagfall
