//! A tree from brackets: JSON, and lists as Python, JavaScript, C or people write them.

use super::refuse_line;
use super::tokens::{Mark, Token};
use super::tree::{MAX_DEPTH, Node};
use crate::error::Result;

/// Gives nothing if brackets are not what holds the text together.
pub(super) fn read(tokens: &[Token]) -> Result<Option<Node>> {
    if !is_bracketed(tokens)? {
        return Ok(None);
    }
    let mut rest = tokens;
    let mut children = Vec::new();
    // A bracket that closes nothing, as in "1)", ends a run of items and is passed over.
    while !rest.is_empty() {
        children.extend(items(&mut rest, true)?);
        rest = rest.get(1..).unwrap_or_default();
    }
    Ok(Some(Node::list(1, String::new(), children)))
}

/// Most words are in brackets, and not each in its own.
fn is_bracketed(tokens: &[Token]) -> Result<bool> {
    let (mut depth, mut inside, mut outside, mut groups) = (0, 0, 0, 0);
    let mut innermost = false;
    for token in tokens {
        match token.mark {
            Mark::Open if depth == MAX_DEPTH => {
                refuse_line!(TooLarge, token.line, "has brackets more than {MAX_DEPTH} deep.")
            }
            Mark::Open => (depth, innermost) = (depth + 1, true),
            Mark::Close => {
                groups += usize::from(std::mem::take(&mut innermost));
                depth = depth.saturating_sub(1);
            }
            Mark::Word(_) | Mark::Quoted(_) if depth > 0 => inside += 1,
            Mark::Word(_) | Mark::Quoted(_) => outside += 1,
            Mark::Separator(_) | Mark::Colon => {}
        }
    }
    Ok(inside > outside && 2 * inside > 3 * groups)
}

/// Reads up to the bracket that closes the list, or the end.
fn items(rest: &mut &[Token], outermost: bool) -> Result<Vec<Node>> {
    let mut items: Vec<Node> = Vec::new();
    // For each item, whether only spaces part it from the one before.
    let mut follows: Vec<bool> = Vec::new();
    let (mut key, mut in_run, mut separated) = (None, false, false);
    while let Some((token, after)) = rest.split_first().filter(|(token, _)| token.mark != Mark::Close) {
        *rest = after;
        let last_word = items.last().filter(|last| in_run && last.line == token.line && last.text.is_some());
        match &token.mark {
            Mark::Separator(mark) => (in_run, separated) = (false, separated || *mark != '\t'),
            Mark::Colon => {
                // Between two numbers in one pair of brackets, as in "[6:3]", it only separates.
                let closes = after.get(1).is_some_and(|next| next.mark == Mark::Close) && items.len() == 1;
                if last_word.is_some() && !closes {
                    follows.pop();
                    key = items.pop().and_then(|word| word.text);
                }
                in_run = false;
            }
            Mark::Open => {
                let children = self::items(rest, false)?;
                let Some(after) = rest.get(1..) else {
                    refuse_line!(Syntax, token.line, "opens a bracket that is never closed. Is the text cut short?");
                };
                *rest = after;
                // Words that lead up to a list, as in "new Piece(" or "3. [", only introduce it.
                while in_run && items.last().is_some_and(|last| last.line == token.line && last.text.is_some()) {
                    key = key.or(items.pop().map(|word| word.key).filter(|key| !key.is_empty()));
                    in_run = follows.pop() == Some(true);
                }
                items.push(Node::list(token.line, key.take().unwrap_or_default(), children));
                follows.push(false);
                in_run = false;
            }
            _ => {
                follows.push(last_word.is_some() && key.is_none());
                items.push(Node::leaf(token.line, key.take().unwrap_or_default(), token.text().unwrap_or_default()));
                in_run = true;
            }
        }
    }
    let is_labelled = |item: &Node| outermost && !item.key.is_empty();
    Ok(if separated || items.iter().any(is_labelled) { joined(items, &follows) } else { items })
}

/// Where separators part the items, words with only spaces between them are one item.
fn joined(items: Vec<Node>, follows: &[bool]) -> Vec<Node> {
    let mut joined: Vec<Node> = Vec::new();
    for (item, &follows) in items.into_iter().zip(follows) {
        match (joined.last_mut().and_then(|last| last.text.as_mut()), &item.text) {
            (Some(text), Some(word)) if follows => text.extend([" ", word]),
            _ => joined.push(item),
        }
    }
    joined
}
