#include "ui/fonts.h"

#include <cmath>

namespace flagfall {

void loadFonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.TexDesiredFormat = ImTextureFormat_Alpha8;
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  atlas.TexMaxWidth = atlas.TexMaxHeight = 4096;                       // what every phone's GPU takes
  for (const auto data : {textFontData, boldFontData, iconFontData}) { // in the order of Weight
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): ImGui only reads a font that it does not own
    atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(data.data()), static_cast<int>(data.size()), 16, &config);
  }
}

void setPixelRatio(float ratio) {
  for (ImFont* font : ImGui::GetIO().Fonts->Fonts) font->CurrentRasterizerDensity = ratio;
}

ImFont* fontOf(Type type) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(type.weight)]; }

float lineSizeOf(Type type) {
  constexpr float interLine = 1.21F;
  return type.weight == Weight::Icons ? type.size : std::round(type.size * interLine);
}

} // namespace flagfall
