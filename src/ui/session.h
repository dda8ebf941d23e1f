#pragma once

#include "app/update.h"
#include "ui/pointers.h"
#include "ui/ui.h"

#include <memory>

namespace flagfall {

struct KeyPress {
  std::string_view code; // the key's position, as in KeyboardEvent.code
  double stamp = 0;
  bool repeat = false;
  bool modified = false;  // with Ctrl, Alt or Meta
  bool typing = false;    // in the text field
  bool onControl = false; // a button has the focus
};

// The running app: facts go in; frames and effects come out. It owns ImGui's context, so there is one at a time.
class Session {
public:
  explicit Session(TimeReading reading);

  // Every fact is preceded by the time at which it is learnt.
  void setTime(TimeReading reading) { reading_ = reading; }

  void act(const Action& action);
  void resize(const Viewport& viewport);
  void pointerDown(const Pointer& pointer);
  void pointerMove(const Pointer& pointer);
  void pointerUp(int id);
  void pointerCancel(int id);
  void click(ImGuiID node, bool byKey);
  void scrolled(float offset, bool ended);
  bool keyDown(const KeyPress& key); // true if the key was used
  void redraw() { stale_ = true; }

  // Lays the screen out again if anything has changed. True if ImGui has new draw data.
  bool refresh();

  const Model& model() const { return model_; }
  const Frame& frame() const { return frame_; }
  const Viewport& viewport() const { return viewport_; }
  float scroll() const { return view_.scroll; }
  Effects takeEffects();
  std::optional<float> takeScrollOrder();

  // On the monotonic clock; nothing while the app is idle.
  std::optional<Duration> wakeAt() const;

private:
  void scrollTo(float offset);
  void followScreens(const std::vector<Screen>& before);
  bool pass();
  Duration now() const { return Duration(static_cast<std::int64_t>(reading_.monotonic)); }

  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui_;
  TimeReading reading_;
  Model model_;
  Effects effects_;
  Viewport viewport_;
  View view_;
  Frame frame_;
  Pointers pointers_;
  std::vector<float> coveredScrolls_; // of the screens under the top one
  std::optional<float> scrollOrder_;
  Duration lastPass_{};
  bool stale_ = true;
};

} // namespace flagfall
