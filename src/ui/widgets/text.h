#pragma once

#include "icons.h"
#include "ui/ui.h"

namespace flagfall {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  Type type;
  Colour colour;
  Align align = Align::Left;
};

float lineHeightOf(Type type);
float widthOf(std::string_view text, Type type);
float heightOf(std::string_view text, Type type, float width);

// The first of these types in which the text fits on one line, or else the last.
Type fitting(std::string_view text, float width, std::initializer_list<Type> types);

// Wraps the text and centres it vertically. Only draws: for text that a node already stands for.
void drawText(Ui& ui, const Box& box, std::string_view text, TextStyle style);

// Draws the text and gives it a node.
void label(Ui& ui, const Box& box, const std::string& text, TextStyle style, Role role = Role::Text,
           const std::string& name = "");

void drawIcon(const Box& box, Icon icon, Colour colour, float size = space::icon);

// A disc in the colour of a player's pieces.
void drawPieceColour(const Box& box, bool white, Colour outline);

void fill(const Box& box, Colour colour, float corner = 0);

} // namespace flagfall
