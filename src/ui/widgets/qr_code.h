#pragma once

#include "ui/ui.h"

namespace flagfall {

// Black on white in either theme, as every scanner reads it.
void qrCode(Ui& ui, const Box& box, const std::string& text);

} // namespace flagfall
