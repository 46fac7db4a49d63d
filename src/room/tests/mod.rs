mod rooms;
mod rounds;

use super::*;
use crate::game::{Action, Command};
use crate::replay::Session;

struct Player {
    side: usize,
    game: Session,
    sender: Sender,
}

impl Player {
    fn seated(round: &Round, side: usize) -> Player {
        let (game, sender) = round.take_seat(side);
        Player { side, game, sender }
    }

    fn tap(&mut self, action: Action, time: Time) {
        self.game.apply(Command::Press(action), time);
        self.game.apply(Command::Release(action), time);
    }

    fn top_out(&mut self, time: Time) {
        while self.game.game().table().end.is_none() {
            self.tap(Action::HardDrop, time);
        }
    }

    fn packet(&mut self, round: &Round, time: Time) -> String {
        self.game.tick(time);
        format!("{}{}", round.tag(), self.sender.packet(&self.game))
    }
}
