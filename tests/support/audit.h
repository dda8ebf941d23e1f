#pragma once

#include "support/phone.h"

#include <set>

namespace flagfall {

double contrastOf(Colour first, Colour second);

// What is wrong with the top screen, at every scroll position. Text is judged from the triangles that ImGui would draw.
std::set<std::string> audit(Phone& phone);

} // namespace flagfall
