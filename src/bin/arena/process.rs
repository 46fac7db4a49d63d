//! A protocol bot as a child process, which runs only on its own turn and only for its share of CPU time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use stackwell::bot::messages::{FromBot, Move, ToBot};

const ANSWER_TIME: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_micros(500);
/// A bot that uses no CPU for this long has finished thinking.
const IDLE: Duration = Duration::from_millis(150);

pub struct Process {
    pub name: String,
    child: Child,
    input: ChildStdin,
    answers: Receiver<FromBot>,
    /// The CPU time that it should have used by the end of this turn, so that an overrun is paid back.
    allowance: Duration,
    started: Instant,
}

impl Process {
    pub fn launch(path: &str) -> Result<Process, String> {
        let mut command = Command::new(path);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("cannot run {path}: {error}"))?;
        let (Some(input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            unreachable!("both are piped")
        };
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines
                .filter_map(|line| serde_json::from_str(&line).ok())
                .try_for_each(|answer| sender.send(answer))
        });
        let mut process = Process {
            name: path.into(),
            child,
            input,
            answers,
            allowance: Duration::ZERO,
            started: Instant::now(),
        };
        let FromBot::Info { name, .. } = process.answer()? else {
            return Err(format!("{path} did not open with info"));
        };
        process.name = name;
        // The protocol lets `start` carry only the randomizer that `rules` has named.
        process.send(&serde_json::json!({ "type": "rules", "randomizer": "seven_bag" }))?;
        let FromBot::Ready = process.answer()? else {
            return Err(format!("{path} did not answer the rules with ready"));
        };
        process.set_running(false);
        process.allowance = process.cpu_time();
        Ok(process)
    }

    fn send(&mut self, message: &impl serde::Serialize) -> Result<(), String> {
        let line = serde_json::to_string(message).map_err(|error| error.to_string())? + "\n";
        self.input
            .write_all(line.as_bytes())
            .map_err(|error| format!("{} has stopped listening: {error}", self.name))
    }

    fn answer(&mut self) -> Result<FromBot, String> {
        loop {
            match self
                .answers
                .recv_timeout(ANSWER_TIME)
                .map_err(|error| format!("{} gave no answer: {error}", self.name))?
            {
                FromBot::Unknown => {}
                FromBot::Error { reason } => return Err(format!("{} reports an error: {reason}", self.name)),
                answer => return Ok(answer),
            }
        }
    }

    /// Sends the news, lets the bot think for `time`, and asks for its moves.
    pub fn turn(&mut self, news: &[ToBot], time: Duration) -> Result<Vec<Move>, String> {
        news.iter().try_for_each(|message| self.send(message))?;
        // Whatever it owes, it gets half its time; time that it left unused is not saved up.
        let used = self.cpu_time();
        self.allowance = (self.allowance + time).clamp(used + time / 2, used + time);
        self.set_running(true);
        let mut moves = Vec::new();
        // A bot that has found nothing yet is given longer before it forfeits.
        for _ in 0..10 {
            self.wait_until_spent();
            self.send(&ToBot::Suggest)?;
            if let FromBot::Suggestion { moves: suggested } = self.answer()? {
                moves = suggested;
            }
            if !moves.is_empty() {
                break;
            }
            self.allowance = self.cpu_time() + time;
        }
        self.set_running(false);
        Ok(moves)
    }

    fn wait_until_spent(&self) {
        let (mut used, mut since) = (self.cpu_time(), Instant::now());
        while used < self.allowance && since.elapsed() < IDLE {
            std::thread::sleep((self.allowance - used).clamp(POLL, IDLE / 4));
            let now = self.cpu_time();
            if now > used {
                (used, since) = (now, Instant::now());
            }
        }
    }

    /// All of its threads together. Where the system will not say, wall time stands in.
    pub fn cpu_time(&self) -> Duration {
        #[cfg(target_os = "linux")]
        // SAFETY: both calls only write to the locals that they are given.
        unsafe {
            let (mut clock, mut time) = (0, std::mem::zeroed::<libc::timespec>());
            if libc::clock_getcpuclockid(self.child.id() as libc::pid_t, &mut clock) == 0
                && libc::clock_gettime(clock, &mut time) == 0
            {
                return Duration::new(time.tv_sec as u64, time.tv_nsec as u32);
            }
        }
        self.started.elapsed()
    }

    fn set_running(&self, _is_running: bool) {
        #[cfg(unix)]
        // SAFETY: the child has not been waited for, so the id is still its own.
        unsafe {
            libc::kill(
                self.child.id() as libc::pid_t,
                if _is_running { libc::SIGCONT } else { libc::SIGSTOP },
            );
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
