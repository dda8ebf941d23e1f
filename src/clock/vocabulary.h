#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace flagfall {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;

// A tag with no now(): the engine is told every instant and cannot read one.
struct GameTime {};
using Instant = std::chrono::time_point<GameTime, Duration>;

enum class Player : std::uint8_t { One, Two };

inline constexpr std::array bothPlayers{Player::One, Player::Two};

constexpr Player opponent(Player player) { return player == Player::One ? Player::Two : Player::One; }
constexpr int numberOf(Player player) { return player == Player::One ? 1 : 2; }

template <class T> struct PerPlayer {
  T one{};
  T two{};

  constexpr T& operator[](Player player) { return player == Player::One ? one : two; }
  constexpr const T& operator[](Player player) const { return player == Player::One ? one : two; }
  bool operator==(const PerPlayer&) const = default;
};

template <class... Cases> struct Overloaded : Cases... {
  using Cases::operator()...;
};

} // namespace flagfall
