#pragma once

#include "clock/control.h"

#include <span>
#include <string_view>

namespace flagfall {

struct Preset {
  std::string_view name; // empty where the control says it all
  std::string_view playedAt;
  Control control;
};

struct PresetGroup {
  std::string_view name;
  std::string_view explanation;
  std::vector<Preset> presets;
};

std::span<const PresetGroup> presetGroups();

Control firstVisitControl();

} // namespace flagfall
