#pragma once

#include "notation/clauses.h"

#include <optional>

// Spellings that people use for two different controls. Each is refused with both readings on offer.
namespace flagfall {

// `word` is a view into `source`, and each offer's text takes its place.
Refusal eitherOf(std::string_view source, std::string_view word, Offer first, Offer second);

// "40/90:30", where the colon may divide two periods.
std::optional<Refusal> ambiguousColon(std::span<const Token> tokens, std::string_view source);

// One player's clauses, in which every number is as yet of unknown meaning.
std::optional<Refusal> ambiguityIn(std::span<const Clause> clauses, std::string_view source);

} // namespace flagfall
