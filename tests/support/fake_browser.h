#pragma once

#include "app/update.h"

#include <map>

namespace flagfall {

using Disk = std::map<std::string, std::string>;

// Two clocks and a store, which outlive the app as a real browser's do.
struct FakeBrowser {
  TimeReading time{.monotonic = 1000, .wall = 1'798'891'200'000}; // noon on 2 January 2027
  Disk disk;
  bool readable = true;
  bool owned = true;
  Effects done; // all but saves and loads

  void pass(Duration span) {
    time.monotonic += static_cast<double>(span.count());
    stepWall(span);
  }

  // As in a sleep, or when the system time is set.
  void stepWall(Duration span) { time.wall += static_cast<double>(span.count()); }

  void write(const Save& save) {
    for (const Write& write : save.writes) {
      if (write.value) {
        disk[write.key] = *write.value;
      } else {
        std::erase_if(disk, [&](const auto& entry) { return entry.first.starts_with(write.key); });
      }
    }
  }

  Loaded read(const std::string& prefix) const {
    Loaded loaded{prefix, {}, readable, owned};
    for (auto entry = disk.lower_bound(prefix); readable && entry != disk.end() && entry->first.starts_with(prefix);
         ++entry) {
      loaded.entries.push_back({entry->first, entry->second});
    }
    return loaded;
  }

  // Returns the answers that the app is owed.
  std::vector<Action> carryOut(const Effects& effects) {
    std::vector<Action> answers;
    for (const Effect& effect : effects) {
      if (const auto* save = std::get_if<Save>(&effect)) {
        write(*save);
      } else if (const auto* load = std::get_if<Load>(&effect)) {
        answers.emplace_back(read(load->prefix));
      } else {
        done.push_back(effect);
      }
    }
    return answers;
  }
};

// The app with no screen.
struct Table {
  FakeBrowser browser;
  Model model;

  explicit Table(const std::string& control = "") {
    restart();
    if (!control.empty()) act(OpenLink{"#tc=" + control});
  }

  explicit Table(FakeBrowser given) : browser(std::move(given)) { restart(); }

  void restart() {
    model = {};
    browser.time.monotonic = 50;
    browser.time.visible = true;
    for (const Action& answer : browser.carryOut(start(model, browser.time))) act(answer);
  }

  void act(const Action& action) { // NOLINT(misc-no-recursion): a load is answered at once
    for (const Action& answer : browser.carryOut(update(model, action, browser.time))) act(answer);
  }

  void wait(Duration span) {
    browser.pass(span);
    act(Tick{});
  }

  // Wakes whenever the app asks to, as a page in view does.
  void watch(Duration span) {
    while (span > 0ms) {
      const Duration step = std::min(untilNextChange(model).value_or(span), span);
      wait(step);
      span -= step;
    }
  }

  void setVisible(bool visible) {
    browser.time.visible = visible;
    act(Tick{});
  }

  void press(Player player, Duration thought = 0ms) {
    browser.pass(thought);
    act(Play{Press{player}});
  }

  // Player 1 is White.
  void play(int moves, Duration thought = 1s) {
    if (model.clock.phase == Phase::Ready) press(Player::Two);
    for (int index = 0; index < 2 * moves; ++index) press(model.clock.toMove, thought);
  }

  Duration left(Player player) const { return model.clock.sides[player].left; }
  std::string notice() const { return model.notices.empty() ? "" : model.notices.back().text; }
};

} // namespace flagfall
