//! A replay that is still growing, in pieces: some commands as a replay writes them, and the time reached.

use super::{Cursor, Session};
use crate::codec::Bits;
use crate::game::{Command, Time};

/// Keeps a packet far below a relay's limit, however long the line was down.
const MOST_COMMANDS: usize = 200;

impl Session {
    /// The end of what has been recorded so far.
    pub(crate) fn end_of_recording(&self) -> Cursor {
        let recorder = self.recorder();
        Cursor { position: recorder.bits.length(), context: recorder.context }
    }

    /// What has been recorded since `sent`, which moves on.
    pub(crate) fn packet(&self, sent: &mut Cursor) -> String {
        let (mut packet, mut context) = (Bits::default(), sent.context);
        let end = self.end_of_recording();
        let mut reader = self.recorder().bits.reader(sent.position);
        for _ in 0..MOST_COMMANDS {
            if reader.position >= end.position {
                break;
            }
            let command = sent.context.read(&mut reader).flatten();
            context.write(&mut packet, command.as_ref(), sent.context.time);
        }
        sent.position = reader.position;
        let reached = if *sent == end { self.game().table().time } else { context.time };
        context.write(&mut packet, None, reached);
        packet.bare()
    }

    /// Reads the next packet of the game that this one is a copy of.
    pub(crate) fn read_packet(&self, text: &str) -> Option<(Vec<(Command, Time)>, Time)> {
        let bits = Bits::from_bare(text.as_bytes()).ok()?;
        let (mut reader, mut context) = (bits.reader(0), self.recorder().context);
        let mut commands = Vec::new();
        while let Some(command) = context.read(&mut reader)? {
            // A live board is worked out from its keys, and takes nobody's word.
            commands.push((Some(command).filter(|it| !matches!(it, Command::Told(_)))?, context.time));
        }
        reader.is_finished().then_some((commands, context.time))
    }
}
