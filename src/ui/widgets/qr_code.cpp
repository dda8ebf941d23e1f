#include "ui/widgets/qr_code.h"

#include "ui/widgets/text.h"

#include <qrcodegen.h>

namespace flagfall {
namespace {

using Modules = std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX>;

// Choosing the mask takes milliseconds, too long to repeat while a page scrolls.
const std::optional<Modules>& encoded(const std::string& text) {
  static std::string lastText;
  static std::optional<Modules> modules;
  if (text != lastText) {
    lastText = text;
    Modules scratch;
    if (!qrcodegen_encodeText(text.c_str(), scratch.data(), modules.emplace().data(), qrcodegen_Ecc_LOW,
                              qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true)) {
      modules.reset();
    }
  }
  return modules;
}

} // namespace

void qrCode(Ui& ui, const Box& box, const std::string& text) {
  const std::optional<Modules>& modules = encoded(text);
  if (!modules)
    return label(ui, box, "This link is too long for a QR code.", {type::body, ui.theme.danger, Align::Centre});
  constexpr int quietZone = 4;
  const int count = qrcodegen_getSize(modules->data());
  const float ratio = ui.viewport.pixelRatio;
  // A whole number of device pixels for each module keeps their edges sharp.
  const float pitch =
      std::max(ImFloor(box.GetWidth() * ratio / static_cast<float>(count + 2 * quietZone)), 1.0F) / ratio;
  const float reach = pitch * static_cast<float>(count) / 2;
  const ImVec2 origin = ImFloor((box.GetCenter() - ImVec2(reach, reach)) * ratio) / ratio;
  const auto corner = [&](int x, int y) {
    return origin + ImVec2(static_cast<float>(x), static_cast<float>(y)) * pitch;
  };

  fill(box, whitePieces, space::cardCorner);
  for (int y = 0; y < count; ++y) {
    for (int x = 0; x < count; ++x) {
      const int from = x;
      while (qrcodegen_getModule(modules->data(), x, y)) ++x;
      if (x > from) fill({corner(from, y), corner(x, y + 1)}, blackPieces);
    }
  }
  emit(ui, {.role = Role::Image, .name = "QR code of the link", .box = box});
}

} // namespace flagfall
