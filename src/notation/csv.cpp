#include "notation/csv.h"

#include "notation/text.h"
#include "notation/words.h"

namespace flagfall {

std::string csvOf(const Game& game, const Clock& last) {
  const Scoresheet sheet = scoresheetOf(game, last);
  std::string csv = "move,player,colour,think_ms,left_ms,note\r\n";
  auto line = sheet.lines.begin();
  for (std::size_t index = 0; index < sheet.moves.size(); ++index) {
    const Move& move = sheet.moves[index];
    const bool isLast = index + 1 == sheet.moves.size();
    std::vector<std::string> notes;
    for (; line != sheet.lines.end() && (isLast || line->remark < sheet.moves[index + 1].step); ++line) {
      if (line->remark != Game::noStep) notes.push_back(remarkOn(game, *line));
    }
    csv += joined({std::to_string(move.number), std::to_string(numberOf(move.player)), colourOf(last, move.player),
                   std::to_string(move.thought.count()), std::to_string(move.left.count())},
                  ",");
    csv += notes.empty() ? ",\r\n" : ",\"" + joined(notes, ". ") + "\"\r\n";
  }
  return csv;
}

} // namespace flagfall
