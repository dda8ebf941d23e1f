#pragma once

#include <imgui.h>

#include <cstdint>

// The whole visual system: spacing, type and colour.
namespace flagfall {

namespace space {
inline constexpr float hair = 4;
inline constexpr float gap = 8;
inline constexpr float margin = 12;
inline constexpr float inset = 16;
inline constexpr float section = 24;
inline constexpr float target = 44; // the least that a finger is asked to hit
inline constexpr float control = 48;
inline constexpr float row = 56;
inline constexpr float corner = 12;
inline constexpr float cardCorner = 16;
inline constexpr float column = 560; // the widest that a page's content grows
inline constexpr float icon = 20;
} // namespace space

enum class Weight : std::uint8_t { Text, Bold, Icons };

struct Type {
  Weight weight;
  float size; // of the em, in CSS pixels
};

namespace type {
inline constexpr Type caption{Weight::Text, 12};
inline constexpr Type small{Weight::Text, 14};
inline constexpr Type body{Weight::Text, 16};
inline constexpr Type label{Weight::Bold, 14};
inline constexpr Type strong{Weight::Bold, 16};
inline constexpr Type title{Weight::Bold, 20};
inline constexpr Type display{Weight::Bold, 28};
inline constexpr Type hero{Weight::Bold, 44};
} // namespace type

using Colour = ImU32;

constexpr Colour rgb(std::uint32_t hex) { return IM_COL32(hex >> 16U, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU); }
inline constexpr Colour clear = 0;

constexpr Colour mixed(Colour from, Colour to, float share) {
  Colour blend = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const auto start = static_cast<float>((from >> shift) & 0xFFU);
    blend |= static_cast<Colour>(start + (static_cast<float>((to >> shift) & 0xFFU) - start) * share) << shift;
  }
  return blend;
}

// A surface and the two strengths of text that can be read on it.
struct Paint {
  Colour fill;
  Colour ink;
  Colour quiet;
};

struct Theme {
  Colour background;
  Colour card;
  Colour raised;
  Colour line;
  Colour ink;
  Colour quiet;
  Colour accent;
  Colour onAccent;
  Colour danger;
  Colour warning;
  Colour strip;
  Paint resting; // a half while no clock runs
};

inline constexpr Theme darkTheme{
    .background = rgb(0x0D0E11),
    .card = rgb(0x1B1D23),
    .raised = rgb(0x2D3039),
    .line = rgb(0x2D3039),
    .ink = rgb(0xF5F2EA),
    .quiet = rgb(0xA8ACB7),
    .accent = rgb(0x6FD6A8),
    .onAccent = rgb(0x062016),
    .danger = rgb(0xFF9187),
    .warning = rgb(0xFFC247),
    .strip = rgb(0x050506),
    .resting = {rgb(0x24272F), rgb(0xF5F2EA), rgb(0xB1B5BF)},
};

inline constexpr Theme lightTheme{
    .background = rgb(0xF1EFE9),
    .card = rgb(0xFFFFFF),
    .raised = rgb(0xE3E0D8),
    .line = rgb(0xE3E0D8),
    .ink = rgb(0x15161A),
    .quiet = rgb(0x53565F),
    .accent = rgb(0x096543),
    .onAccent = rgb(0xFFFFFF),
    .danger = rgb(0xAD2118),
    .warning = rgb(0x8A4B00),
    .strip = rgb(0xCFCCC3),
    .resting = {rgb(0xEDEAE2), rgb(0x15161A), rgb(0x53565F)},
};

// The halves of a running clock are the same in both themes: the difference between them is the signal.
namespace half {
inline constexpr Colour dark = rgb(0x111215);
inline constexpr Colour darkQuiet = rgb(0x26201C);
inline constexpr Paint waiting{rgb(0x16171B), rgb(0xB4B8C2), rgb(0x9A9EA9)};
inline constexpr Paint waitingOnExtraTime{rgb(0x2A0F0E), rgb(0xFFA79F), rgb(0xE79A93)};
inline constexpr Paint running{rgb(0xFAF5E6), dark, darkQuiet};
inline constexpr Paint earlierPeriod{rgb(0x7BDCA9), dark, darkQuiet};
inline constexpr Paint flagged{rgb(0xCF2018), rgb(0xFFFFFF), rgb(0xFFFFFF)};
inline constexpr Colour amber = rgb(0xFFC03A);
inline constexpr Colour red = rgb(0xFF6152);
} // namespace half

inline constexpr Colour whitePieces = rgb(0xFFFFFF);
inline constexpr Colour blackPieces = rgb(0x000000);

} // namespace flagfall
