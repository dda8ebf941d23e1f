#pragma once

#include "clock/vocabulary.h"
#include "ui/boxes.h"

#include <optional>

namespace flagfall {

struct Pointer {
  int id = 0;
  ImVec2 at;
  double stamp = 0;
  bool mouse = false;
};

// Turns any number of fingers into ImGui's one pointer: the newest. Times are on the monotonic clock.
// Each call that returns a bool, but for the two questions, says whether ImGui was told something.
class Pointers {
public:
  // A touch that was not aimed at what is under it: the second of a double tap, or one that stops a fling.
  bool isStray(const Pointer& pointer, Duration now);

  // A touch is followed by a click of its own, which must not act again.
  bool explainsClick(Duration now) const;

  void grab(const Pointer& pointer, float scroll);
  bool move(const Pointer& pointer);
  bool release(int id, Duration now);
  bool cancel(int id);

  // Browsers scroll for a finger but not for a mouse. Returns the offset that a mouse has dragged to.
  std::optional<float> draggedScroll(const Pointer& pointer, const Box& scroller);

  void scrolled(Duration now, bool ended);
  void screenChanged(Duration now);

private:
  std::optional<Pointer> grabbed_; // where it came down
  float scrollAtGrab_ = 0;
  bool dragging_ = false;
  bool flinging_ = false;
  ImVec2 lastDown_;
  Duration lastTouch_ = -1h;
  Duration lastScroll_ = -1h;
  Duration screenChanged_ = -1h;
};

} // namespace flagfall
