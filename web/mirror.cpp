#include "mirror.h"

#include "orders.h"

#include <array>
#include <tuple>
#include <utility>

namespace flagfall {
namespace {

const char* nameOf(Role role) {
  constexpr auto names = std::to_array<const char*>(
      {"text", "heading", "button", "switch", "link", "textbox", "timer", "status", "alert", "img", "scroller"});
  return names[std::to_underlying(role)];
}

auto placeOf(const Node& node) {
  return std::tuple(node.box.Min.x, node.box.Min.y, node.box.GetWidth(), node.box.GetHeight(), node.contentHeight);
}
auto stateOf(const Node& node) { return std::tuple(node.enabled, node.chosen ? int{*node.chosen} : -1); }
auto lookOf(const Node& node) { return std::tuple(node.textSize, node.ink, node.fill, std::to_underlying(node.foot)); }

// An element that nobody sees need not be restyled at every press.
void forgetLook(Node& node) {
  node.textSize = 0;
  node.ink = node.fill = clear;
  node.foot = Edge::Bottom;
}

template <class Aspect> void send(const char* name, const Node& node, const Node* before, Aspect aspectOf) {
  if (before && aspectOf(*before) == aspectOf(node)) return;
  std::apply([&](const auto&... values) { order(name, node.id, values...); }, aspectOf(node));
}

} // namespace

void Mirror::update(std::vector<Node> nodes, bool shown) {
  const auto same = [](const Node& one, const Node& other) { return one.id == other.id && one.role == other.role; };
  const bool rearranged = !std::ranges::equal(nodes, sent_, same);
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    Node& node = nodes[index];
    if (!shown && node.role != Role::TextBox) forgetLook(node);
    const auto found = rearranged ? std::ranges::find_if(sent_, [&](const Node& old) { return same(old, node); })
                                  : sent_.begin() + static_cast<std::ptrdiff_t>(index);
    const Node* before = found == sent_.end() ? nullptr : &*found;
    if (!before) order("create", node.id, nameOf(node.role), node.name, node.scrolls);
    send("place", node, before, placeOf);
    send("text", node, before, [](const Node& of) { return std::tie(of.text); });
    if (isTarget(node)) send("state", node, before, stateOf);
    if (before || node.textSize > 0 || node.fill != clear) send("look", node, before, lookOf);
  }
  if (rearranged) {
    order("arrange");
    for (const Node& node : nodes) addToOrder(node.id);
  }
  sent_ = std::move(nodes);
}

} // namespace flagfall
