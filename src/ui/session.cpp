#include "ui/session.h"

#include "ui/fonts.h"

#include <cmath>
#include <utility>

namespace flagfall {
namespace {

constexpr Duration repeatFrame = 45ms;
constexpr Duration warmingFrame = 30ms;

// A tap takes ImGui three passes, and what it does may take another to show.
constexpr int mostPasses = 12;

ImGuiContext* createImGui() {
  ImGuiContext* context = ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.KeyRepeatDelay = 0.45F;
  io.KeyRepeatRate = 0.09F;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.CircleTessellationMaxError = 0.1F;
  loadFonts();
  return context;
}

} // namespace

Session::Session(TimeReading reading)
    : imgui_(createImGui(), ImGui::DestroyContext), reading_(reading), effects_(start(model_, reading)) {}

void Session::act(const Action& action) {
  const std::vector<Screen> screens = model_.screens;
  const Phase phase = model_.clock.phase;
  for (Effect& effect : update(model_, action, reading_)) effects_.push_back(std::move(effect));
  if (model_.screens != screens) followScreens(screens);
  if (std::holds_alternative<TypeControl>(action)) scrollTo(0); // to the reading
  // What lies under the finger has changed, as when a rematch button gives way to others.
  if (model_.screens != screens || (phase != model_.clock.phase && phase != Phase::Ready && phase != Phase::Running)) {
    pointers_.screenChanged(now());
  }
  stale_ = true;
}

void Session::followScreens(const std::vector<Screen>& before) {
  const std::size_t depth = model_.screens.size();
  const bool wentBack = depth < before.size() && std::ranges::equal(model_.screens, std::span(before).first(depth));
  coveredScrolls_.resize(before.size());
  coveredScrolls_.push_back(view_.scroll);
  scrollTo(wentBack ? coveredScrolls_[depth] : 0);
  view_.unfolded = 0;
}

void Session::scrollTo(float offset) {
  view_.scroll = offset;
  scrollOrder_ = offset;
  stale_ = true;
}

void Session::resize(const Viewport& viewport) {
  viewport_ = viewport;
  Device device = model_.device;
  device.landscape = viewport.size.x > viewport.size.y;
  act(DeviceChanged{device});
}

void Session::pointerDown(const Pointer& pointer) {
  if (pointers_.isStray(pointer, now())) return;
  const auto zone =
      std::ranges::find_if(frame_.zones, [&](const HotZone& hot) { return hot.box.Contains(pointer.at); });
  if (zone == frame_.zones.end()) {
    pointers_.grab(pointer, view_.scroll);
    stale_ = true;
  } else if (const auto player = zone->player) {
    act(Play{Press{*player}, pointer.stamp});
  } else {
    act(CallArbiter{pointer.stamp});
  }
}

void Session::pointerMove(const Pointer& pointer) {
  const auto scroller = std::ranges::find(frame_.nodes, Role::Scroller, &Node::role);
  if (scroller != frame_.nodes.end()) {
    if (const auto offset = pointers_.draggedScroll(pointer, scroller->box)) {
      return scrollTo(
          std::clamp(ImFloor(*offset), 0.0F, std::max(scroller->contentHeight - scroller->box.GetHeight(), 0.0F)));
    }
  }
  stale_ = pointers_.move(pointer) || stale_;
}

void Session::pointerUp(int id) { stale_ = pointers_.release(id, now()) || stale_; }

void Session::pointerCancel(int id) { stale_ = pointers_.cancel(id) || stale_; }

void Session::click(ImGuiID node, bool byKey) {
  if (!byKey && pointers_.explainsClick(now())) return;
  view_.activated = node;
  stale_ = true;
}

void Session::scrolled(float offset, bool ended) {
  pointers_.scrolled(now(), ended);
  // ImGui lays out on whole pixels.
  stale_ = std::exchange(view_.scroll, std::round(offset)) != std::round(offset) || stale_;
}

bool Session::keyDown(const KeyPress& key) {
  if (key.modified) return false;
  const Screen screen = topScreen(model_);
  const Phase phase = model_.clock.phase;
  std::optional<Action> action;
  if (key.code == "Escape" && screen != Screen::Face) {
    action = Back{};
  } else if (key.typing) {
    if (key.code.ends_with("Enter") && model_.draft.reading) action = ChooseControl{*model_.draft.reading};
  } else if ((key.code == "KeyQ" || key.code == "KeyP") && screen == Screen::Face) {
    action = Play{Press{key.code == "KeyQ" ? Player::One : Player::Two}, key.stamp};
  } else if (key.code == "KeyT") {
    action = TellTimes{};
  } else if (key.code == "Space" && screen == Screen::Face && phase == Phase::Running) {
    action = CallArbiter{key.stamp};
  } else if (key.code == "Space" && screen <= Screen::Overlay && phase == Phase::Paused && !key.onControl) {
    action = Play{Resume{}, key.stamp};
  }
  if (action && !key.repeat) act(*action);
  return action.has_value();
}

bool Session::pass() {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = viewport_.size;
  io.DisplayFramebufferScale = {viewport_.pixelRatio, viewport_.pixelRatio};
  // Above zero even where the browser's clock has not moved; and capped, so that a stall is not taken for a hold.
  io.DeltaTime = std::clamp(static_cast<float>((now() - std::exchange(lastPass_, now())).count()) / 1000, 1e-4F, 0.15F);
  ImGui::NewFrame();
  setPixelRatio(viewport_.pixelRatio);
  imgui_->DrawListSharedData.InitialFringeScale = 1 / std::max(viewport_.pixelRatio, 1.0F); // edges as sharp as text
  const auto look = [&] { return std::pair(view_.unfolded, view_.edited); };
  const auto lookBefore = look();
  frame_ = drawScreen(model_, viewport_, view_);
  ImGui::EndFrame();
  view_.activated = 0;
  for (const Action& action : frame_.actions) act(action);
  return !frame_.actions.empty() || look() != lookBefore || !imgui_->InputEventsQueue.empty();
}

bool Session::refresh() {
  if (!stale_ || model_.storage == Storage::Loading || viewport_.size.x <= 0) return false;
  if (model_.timeline.monotonic != Duration(std::llround(reading_.monotonic))) act(Tick{});
  for (int passes = 1; pass() && passes < mostPasses; ++passes) {}
  ImGui::Render();
  stale_ = false;
  return true;
}

Effects Session::takeEffects() { return std::exchange(effects_, {}); }

std::optional<float> Session::takeScrollOrder() { return std::exchange(scrollOrder_, std::nullopt); }

std::optional<Duration> Session::wakeAt() const {
  std::optional<Duration> wait = untilNextChange(model_);
  if (frame_.repeating) wait = std::min(wait.value_or(repeatFrame), repeatFrame);
  if (frame_.warming) wait = std::min(wait.value_or(warmingFrame), warmingFrame);
  return wait.transform([&](Duration left) { return model_.timeline.monotonic + left; });
}

} // namespace flagfall
