#include "ui/pointers.h"

#include <cfloat>
#include <cmath>
#include <utility>

namespace flagfall {
namespace {

constexpr Duration doubleTap = 300ms;
constexpr float doubleTapReach = 24;
constexpr Duration clickLag = 700ms;
constexpr Duration flingGap = 100ms;
constexpr float dragSlop = 8;

// Away from everything first, so that the release presses nothing.
void lift() {
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  ImGui::GetIO().AddMouseButtonEvent(0, false);
}

} // namespace

bool Pointers::isStray(const Pointer& pointer, Duration now) {
  const bool samePlace =
      ImLengthSqr(pointer.at - std::exchange(lastDown_, pointer.at)) < doubleTapReach * doubleTapReach;
  const bool stopsFling = std::exchange(flinging_, false) && now - lastScroll_ < flingGap;
  lastTouch_ = now;
  return stopsFling || (samePlace && now - screenChanged_ < doubleTap);
}

bool Pointers::explainsClick(Duration now) const { return now - lastTouch_ < clickLag; }

void Pointers::grab(const Pointer& pointer, float scroll) {
  if (grabbed_) lift();
  grabbed_ = pointer;
  scrollAtGrab_ = scroll;
  dragging_ = false;
  ImGui::GetIO().AddMousePosEvent(pointer.at.x, pointer.at.y);
  ImGui::GetIO().AddMouseButtonEvent(0, true);
}

bool Pointers::move(const Pointer& pointer) {
  if (!grabbed_ || grabbed_->id != pointer.id) return false;
  ImGui::GetIO().AddMousePosEvent(pointer.at.x, pointer.at.y);
  return true;
}

bool Pointers::release(int id, Duration now) {
  lastTouch_ = now;
  if (!grabbed_ || grabbed_->id != id) return false;
  grabbed_.reset();
  ImGui::GetIO().AddMouseButtonEvent(0, false);
  return true;
}

bool Pointers::cancel(int id) {
  if (!grabbed_ || grabbed_->id != id) return false;
  grabbed_.reset();
  flinging_ = true; // the browser has taken the finger, to scroll with it
  lift();
  return true;
}

std::optional<float> Pointers::draggedScroll(const Pointer& pointer, const Box& scroller) {
  if (!grabbed_ || grabbed_->id != pointer.id || !pointer.mouse || !scroller.Contains(grabbed_->at))
    return std::nullopt;
  const float distance = grabbed_->at.y - pointer.at.y;
  if (!dragging_ && std::abs(distance) < dragSlop) return std::nullopt;
  if (!std::exchange(dragging_, true)) lift();
  return scrollAtGrab_ + distance;
}

void Pointers::scrolled(Duration now, bool ended) {
  lastScroll_ = now;
  if (ended) flinging_ = false;
}

void Pointers::screenChanged(Duration now) {
  screenChanged_ = now;
  flinging_ = false;
}

} // namespace flagfall
