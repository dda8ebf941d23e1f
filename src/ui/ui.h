#pragma once

#include "app/action.h"
#include "ui/node.h"

namespace flagfall {

struct Viewport {
  ImVec2 size; // in CSS pixels
  float pixelRatio = 1;
  Box safe; // clear of notches and system bars
};

// Acts as a finger comes down, outside ImGui's queue: a half of the face, or Pause.
struct HotZone {
  Box box;
  std::optional<Player> player;
};

// What one pass over a screen yields, besides ImGui's triangles.
struct Frame {
  std::vector<Node> nodes;
  std::vector<HotZone> zones;
  std::vector<Action> actions;
  std::vector<std::string> shortened; // texts that did not fit and lost their end
  Colour background = clear;
  bool repeating = false; // a held button needs more frames
  bool warming = false;   // more digits remain to be rasterised
};

// State that matters only to how a screen looks.
struct View {
  float scroll = 0;
  ImGuiID activated = 0; // by the keyboard or a screen reader
  ImGuiID unfolded = 0;  // the time whose parts are shown
  Player edited = Player::One;
};

// What every widget is given.
struct Ui {
  const Model& model;
  const Theme& theme;
  const Viewport& viewport;
  View& view;
  Frame& frame;
  std::optional<Box> scroller; // while its content is laid out
  std::optional<float> cardTop;

  void act(Action action) const { frame.actions.push_back(std::move(action)); }
};

// Gives the node an id, unless it has one, and adds it to the frame.
void emit(Ui& ui, Node node);

// Runs one ImGui pass over the top screen.
Frame drawScreen(const Model& model, const Viewport& viewport, View& view);

} // namespace flagfall
