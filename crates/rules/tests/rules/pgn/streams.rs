//! Long files: where they are cut changes nothing.

use std::io::{self, Read};

use anneau_rules::pgn::{Batches, Fault, Parser, Reader};

const COPIES: usize = 6000;

#[test]
fn every_game_and_line_is_counted_across_batches() {
    // Each shape has two sound games, and a broken one whose fault is on its third line.
    for shape in [
        "[Event \"A\"]\n1. e4 e5 1-0\n[Event \"B\"] 1. e5 *\n[Event \"C\"]\n1. d4 {x} *\n",
        "[Event \"A\"]\r1. e4 e5\r[Event \"B\"] 1. e5\r[Event \"C\"]\r1. d4\r",
        "1. e4 e5 *\r\n\r\n1. e5 *\r\n\r\n1. d4 *\r\n",
        "[Event \"A\"]\n1. e4 e5 1-0\n[Event \"B\"] {oops 1-0\n[Event \"C\"]\n1. d4 {x} *\n",
        "1. e4 e5 {as in 1-0\n[Event \"A\"] 1-0} *\n1. e5 *\nTitle\n1. d4 *\n",
    ] {
        let file = shape.repeat(COPIES);
        let (mut parser, mut batches, mut plies, mut lines) = (Parser::new(None), 0, 0, Vec::new());
        for batch in Batches::new(file.as_bytes()) {
            batches += 1;
            for checked in parser.check(&batch.unwrap()) {
                match checked {
                    Ok(checked) => plies += checked.plies,
                    Err(error) => lines.push(error.line),
                }
            }
        }
        assert!(batches > 1);
        assert_eq!(plies, 3 * COPIES, "{shape}");
        assert!(lines.into_iter().eq((0..COPIES as u64).map(|copy| 5 * copy + 3)), "{shape}");
    }
}

#[test]
fn an_endless_stream_is_read_as_it_comes() {
    struct Endless(usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let rest = &b"1. e4 e5 * "[self.0..];
            let count = rest.len().min(buffer.len());
            buffer[..count].copy_from_slice(&rest[..count]);
            self.0 = (self.0 + count) % 11;
            Ok(count)
        }
    }
    assert!(Reader::new(Endless(0)).take(30_000).all(|game| game.unwrap().moves.len() == 2));
}

#[test]
fn a_failing_stream_ends_with_its_error() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let read: Vec<_> = Reader::new(Failing).collect();
    assert!(matches!(&read[..], [Err(error)] if matches!(error.fault, Fault::Io(_))));
}
