#include "ui/widgets/button.h"

#include <utility>

namespace flagfall {
namespace {

Paint paintOf(const Theme& theme, const Button& spec) {
  if (!spec.enabled) {
    const bool flat = spec.look == Look::Plain || spec.look == Look::Danger;
    const Colour faint = mixed(theme.quiet, theme.card, 0.5F);
    return {flat ? clear : mixed(theme.raised, theme.card, 0.5F), faint, faint};
  }
  switch (spec.look) {
  case Look::Primary: return {theme.accent, theme.onAccent, theme.onAccent};
  case Look::Plain: return {clear, theme.ink, theme.quiet};
  case Look::Danger: return {clear, theme.danger, theme.danger};
  case Look::Chosen: return {theme.ink, theme.background, theme.background};
  case Look::Raised: break;
  }
  return {theme.raised, theme.ink, theme.quiet};
}

bool takeActivation(Ui& ui, ImGuiID id) { return ui.view.activated == id && std::exchange(ui.view.activated, 0) != 0; }

void drawContent(Ui& ui, Box box, const std::string& text, const Button& spec, Colour ink) {
  if (text.empty()) return drawIcon(box, spec.icon, ink);
  if (spec.stacked) {
    box = centred(box, box.GetWidth(), space::icon + 2 + lineHeightOf(type::caption));
    drawIcon(cutTop(box, space::icon, 2), spec.icon, ink);
    return drawText(ui, box, text, {type::caption, ink, Align::Centre});
  }
  box = shrunk(box, space::hair, 0);
  const float beside = space::icon + space::gap - 2;
  const bool withIcon = spec.icon != Icon::None && widthOf(text, type::label) + beside <= box.GetWidth() - space::gap;
  const float iconWidth = withIcon ? beside : 0;
  const Type type = spec.look == Look::Primary || spec.icon == Icon::None
                        ? fitting(text, box.GetWidth() - iconWidth - space::gap, {type::strong, type::label})
                        : type::label;
  box = centred(box, widthOf(text, type) + iconWidth + 1, box.GetHeight());
  if (withIcon) drawIcon(cutLeft(box, space::icon, beside - space::icon), spec.icon, ink);
  drawText(ui, box, text, {type, ink, Align::Centre});
}

} // namespace

Touched surface(Ui& ui, const Box& box, const Button& spec) {
  const ImGuiID id = ImGui::GetID(spec.name.c_str());
  bool hovered = false;
  bool held = false;
  bool pressed = false;
  if (ImGui::ItemAdd(box, id, nullptr, spec.repeats ? ImGuiItemFlags_ButtonRepeat : 0) && spec.enabled) {
    // On release, so that a drag which begins on a button can still become a scroll.
    pressed = ImGui::ButtonBehavior(box, id, &hovered, &held, ImGuiButtonFlags_PressedOnClickRelease);
  }
  pressed = (takeActivation(ui, id) || pressed) && spec.enabled;
  ui.frame.repeating = ui.frame.repeating || (held && spec.repeats);

  const Paint paint = paintOf(ui.theme, spec);
  const Colour down = paint.fill == clear ? ui.theme.raised : mixed(paint.fill, paint.ink, 0.16F);
  if (ImGui::IsItemVisible()) fill(box, held && hovered ? down : paint.fill, space::corner);
  const std::string text = spec.label.value_or(spec.name);
  emit(ui, {.id = id,
            .role = spec.role,
            .name = spec.name,
            .text = text.empty() ? spec.name : text,
            .box = box,
            .enabled = spec.enabled,
            .chosen = spec.chosen,
            .textSize = text.empty() ? 9 : type::label.size,
            .ink = paint.ink,
            .fill = paint.fill});
  return {pressed, paint.ink, paint.quiet};
}

bool button(Ui& ui, const Box& box, const Button& spec) {
  const Touched touched = surface(ui, box, spec);
  if (ImGui::IsItemVisible()) drawContent(ui, box, spec.label.value_or(spec.name), spec, touched.ink);
  return touched.pressed;
}

bool hotButton(Ui& ui, const HotZone& zone, Node node) {
  const ImGuiID id = node.id = ImGui::GetID(node.name.c_str());
  node.role = Role::Button;
  node.box = zone.box;
  emit(ui, std::move(node));
  ui.frame.zones.push_back(zone);
  return takeActivation(ui, id);
}

std::optional<std::size_t> segmented(Ui& ui, const Box& box, std::string_view name,
                                     std::span<const std::string_view> options, std::optional<std::size_t> chosen,
                                     bool enabled) {
  std::optional<std::size_t> picked;
  fill(box, enabled ? ui.theme.raised : mixed(ui.theme.raised, ui.theme.card, 0.5F), space::corner);
  for (std::size_t index = 0; index < options.size(); ++index) {
    const std::string option(options[index]);
    const Box place = cell(box, index, options.size(), 0);
    const Touched touched = surface(ui, place,
                                    {.name = std::string(name) + ": " + option,
                                     .label = option,
                                     .look = index == chosen ? Look::Chosen : Look::Plain,
                                     .enabled = enabled,
                                     .chosen = index == chosen});
    drawText(ui, shrunk(place, space::hair, 0), option, {type::label, touched.ink, Align::Centre});
    if (touched.pressed && index != chosen) picked = index;
  }
  return picked;
}

} // namespace flagfall
