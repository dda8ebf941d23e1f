// The entry points: each is a fact that the JavaScript shim reports.
#include "page.h"

#include <emscripten.h>

#include <utility>

using namespace flagfall;

namespace {

Page* page = nullptr;
std::vector<Stored> entries; // of the load that is being reported

void act(const Action& action) { page->session().act(action); }

struct Ability {
  std::string_view name;
  bool Device::* member;
};

constexpr auto abilities = std::to_array<Ability>({
    {"charging", &Device::charging},
    {"secure", &Device::secure},
    {"hasKeyboard", &Device::hasKeyboard},
    {"reducedMotion", &Device::reducedMotion},
    {"canVibrate", &Device::canVibrate},
    {"canSpeak", &Device::canSpeak},
    {"canShare", &Device::canShare},
    {"canShareFiles", &Device::canShareFiles},
    {"canFullScreen", &Device::canFullScreen},
    {"fullScreen", &Device::fullScreen},
    {"canInstall", &Device::canInstall},
    {"installed", &Device::installed},
    {"maySleep", &Device::maySleep},
    {"readyOffline", &Device::readyOffline},
    {"updateWaiting", &Device::updateWaiting},
    {"updateActive", &Device::updateActive},
});

template <class Edit> void editDevice(const Edit& edit) {
  Device device = page->session().model().device;
  edit(device);
  if (device != page->session().model().device) act(DeviceChanged{device});
}

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void started(bool visible, const char* address) {
  page = new Page(visible); // lives as long as the document
  editDevice([&](Device& device) { device.address = address; });
}

// The shim calls this after each group of facts.
EMSCRIPTEN_KEEPALIVE void respond() { page->respond(); }

EMSCRIPTEN_KEEPALIVE void woke() { act(Tick{}); }

EMSCRIPTEN_KEEPALIVE void visibility(bool visible) {
  page->setVisible(visible);
  act(Tick{});
}

EMSCRIPTEN_KEEPALIVE void resized(float width, float height, float pixelRatio, float left, float top, float right,
                                  float bottom) {
  page->session().resize({{width, height}, pixelRatio, {left, top, right, bottom}});
}

EMSCRIPTEN_KEEPALIVE void ability(const char* name, bool present) {
  const auto* found = std::ranges::find(abilities, std::string_view(name), &Ability::name);
  if (found != abilities.end()) editDevice([&](Device& device) { device.*found->member = present; });
}

EMSCRIPTEN_KEEPALIVE void screenAngle(int degrees) {
  editDevice([&](Device& device) { device.quarterTurns = degrees / 90; });
}

EMSCRIPTEN_KEEPALIVE void timeZone(int minutesBehindUtc) {
  editDevice([&](Device& device) { device.minutesAheadOfUtc = -minutesBehindUtc; });
}

EMSCRIPTEN_KEEPALIVE void battery(float level) {
  editDevice([&](Device& device) { device.batteryPercent = static_cast<int>(ImFloor(level * 100 + 0.5F)); });
}

EMSCRIPTEN_KEEPALIVE void graphics(bool working) {
  working ? page->renderer().contextRestored() : page->renderer().contextLost();
  page->session().redraw();
}

EMSCRIPTEN_KEEPALIVE void pointerDown(int id, float x, float y, double stamp, bool mouse) {
  page->session().pointerDown({id, {x, y}, stamp, mouse});
}

EMSCRIPTEN_KEEPALIVE void pointerMove(int id, float x, float y, double stamp, bool mouse) {
  page->session().pointerMove({id, {x, y}, stamp, mouse});
}

EMSCRIPTEN_KEEPALIVE void pointerUp(int id) { page->session().pointerUp(id); }
EMSCRIPTEN_KEEPALIVE void pointerCancel(int id) { page->session().pointerCancel(id); }
EMSCRIPTEN_KEEPALIVE void clicked(ImGuiID node, bool byKey) { page->session().click(node, byKey); }
EMSCRIPTEN_KEEPALIVE void scrolled(float offset, bool ended) { page->session().scrolled(offset, ended); }

EMSCRIPTEN_KEEPALIVE bool keyDown(const char* code, double stamp, bool repeat, bool modified, bool typing,
                                  bool onControl) {
  return page->session().keyDown({code, stamp, repeat, modified, typing, onControl});
}

EMSCRIPTEN_KEEPALIVE void typed(const char* text) { act(TypeControl{text}); }
EMSCRIPTEN_KEEPALIVE void wentBack() { act(Back{}); }
EMSCRIPTEN_KEEPALIVE void linkOpened(const char* link) { act(OpenLink{link}); }

EMSCRIPTEN_KEEPALIVE void stored(const char* key, const char* value) { entries.push_back({key, value}); }

EMSCRIPTEN_KEEPALIVE void loaded(const char* prefix, bool readable, bool owned) {
  act(Loaded{prefix, std::exchange(entries, {}), readable, owned});
}

EMSCRIPTEN_KEEPALIVE void saveEnded(bool kept) { act(SaveEnded{kept}); }
EMSCRIPTEN_KEEPALIVE void sendEnded(bool sent) { act(SendEnded{sent}); }
EMSCRIPTEN_KEEPALIVE void displaced() { act(Displaced{}); }

} // extern "C"
