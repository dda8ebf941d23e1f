#include "page.h"

#include <emscripten.h>

#include <utility>

namespace flagfall {

Page::Page(bool visible) : visible_(visible), session_(readTime()) {}

// In the browser these are performance.now() and Date.now().
TimeReading Page::readTime() const {
  const std::chrono::duration<double, std::milli> wall = std::chrono::system_clock::now().time_since_epoch();
  return {emscripten_get_now(), wall.count(), visible_};
}

Session& Page::session() {
  session_.setTime(readTime());
  return session_;
}

void Page::show() {
  const Model& model = session_.model();
  const Frame& frame = session_.frame();
  renderer_.draw(*ImGui::GetDrawData(), frame.background);
  mirror_.update(frame.nodes, !renderer_.works());
  plain_.set(!renderer_.works());
  light_.set(model.library.settings.light);
  background_.set(frame.background);
  if (const auto offset = session_.takeScrollOrder()) order("scrollTo", *offset);

  // Screens that show the times never move.
  const Screen screen = topScreen(model);
  const bool hasTimes = screen == Screen::Face || screen == Screen::Overlay || screen == Screen::Question;
  if (std::exchange(shown_, screen) != screen && !hasTimes && !model.device.reducedMotion) order("fadeIn", 140);
}

void Page::respond() {
  const bool drawn = session_.refresh();
  if (drawn) show();
  for (const Effect& effect : session_.takeEffects()) carryOut(effect);
  if (!drawn) return;

  const Model& model = session_.model();
  order("wakeAt", session_.wakeAt().value_or(-1ms).count());
  depth_.set(model.screens.size());
  awake_.set(wantsScreenAwake(model));
  // Opening the audio device is slow, so it waits until the start is over.
  if (!session_.frame().warming) audible_.set(wantsAudio(model));
}

} // namespace flagfall
