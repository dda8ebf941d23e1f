#include "support/phone.h"

namespace flagfall {

Phone::Phone(const std::string& control, ImVec2 size) : viewport_{size, 1, {{0, 0}, size}} {
  restart();
  act(OpenLink{"#tc=" + control});
}

void Phone::restart() {
  session_.reset();
  browser.time.monotonic = 50;
  browser.time.visible = true;
  session_ = std::make_unique<Session>(browser.time);
  session().resize(viewport_);
  settle();
}

Session& Phone::session() {
  session_->setTime(browser.time);
  return *session_;
}

void Phone::settle() {
  for (const Action& answer : browser.carryOut(session().takeEffects())) session().act(answer);
  if (!session().refresh()) return;
  ++draws;
  for (const Action& answer : browser.carryOut(session().takeEffects())) session().act(answer);
  session().refresh();
}

void Phone::act(const Action& action) {
  session().act(action);
  settle();
}

void Phone::setInsets(const Box& safe) {
  viewport_.safe = safe;
  session().resize(viewport_);
  settle();
}

void Phone::watch(Duration span) {
  while (true) {
    const Duration now(static_cast<std::int64_t>(browser.time.monotonic));
    const Duration wait = std::max(session().wakeAt().value_or(now + span + 1ms) - now, 0ms);
    if (wait > span) return browser.pass(span);
    skip(wait);
    span -= wait;
  }
}

void Phone::skip(Duration span) {
  browser.pass(span);
  act(Tick{});
}

const Node* Phone::find(std::string_view name) {
  const std::vector<Node>& nodes = session().frame().nodes;
  const auto node = std::ranges::find(nodes, name, &Node::name);
  return node == nodes.end() ? nullptr : &*node;
}

std::string Phone::text(std::string_view name) { return find(name) ? find(name)->text : "(absent)"; }

Box Phone::placeOf(const Node& node) {
  Box box = node.box;
  if (node.scrolls) box.Translate(find("Content")->box.Min - ImVec2(0, session().scroll()));
  return box;
}

void Phone::scrollTo(float offset) {
  session().scrolled(offset, true);
  settle();
}

void Phone::down(ImVec2 at, int finger) {
  session().pointerDown({finger, at, browser.time.monotonic});
  settle();
}

void Phone::up(int finger) {
  session().pointerUp(finger);
  settle();
}

void Phone::tapAt(ImVec2 at) {
  down(at);
  up();
}

ImVec2 Phone::reach(std::string_view name) {
  const Node* node = find(name);
  if (!node) throw std::runtime_error("Nothing is named " + std::string(name));
  if (node->scrolls && !find("Content")->box.Contains(placeOf(*node))) {
    scrollTo(std::max(node->box.Max.y - find("Content")->box.GetHeight(), 0.0F));
  }
  return placeOf(*find(name)).GetCenter();
}

void Phone::tap(std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    tapAt(reach(name));
    if (name != "Resume" && !name.starts_with("Player ")) browser.pass(400ms);
  }
}

void Phone::play(int moves, Duration white, Duration black) {
  if (model().clock.phase == Phase::Ready) session().act(Play{Press{two}});
  for (int press = 0; press < 2 * moves; ++press) {
    browser.pass(press % 2 == 0 ? white : black);
    session().act(Play{Press{model().clock.toMove}});
  }
  settle();
}

} // namespace flagfall
