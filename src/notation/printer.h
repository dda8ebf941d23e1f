#pragma once

#include "clock/control.h"

#include <string>

namespace flagfall {

// The plain spelling. Reading it gives the same control.
std::string print(const Control& control);
std::string print(const Allotment& allotment);

// For a label, where a lone number would be a riddle: "5 min".
std::string withMinutes(const std::string& spelling);

// "30", "4.5"
std::string inSeconds(Duration time);

// "1h30m", "4.5s"; or, with a space, "1 h 30 min".
std::string withUnits(Duration time, bool spaced = false);

} // namespace flagfall
