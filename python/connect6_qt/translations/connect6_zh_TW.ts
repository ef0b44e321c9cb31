<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>{side} can make six now.</source>
        <translation>{side}現在就能連六。</translation>
    </message>
    <message>
        <source>{side} can make six next turn.</source>
        <translation>{side}下一手就能連六。</translation>
    </message>
    <message>
        <source>It takes three stones to block, and a turn has only two.</source>
        <translation>要三子才擋得住，而一手只有兩子。</translation>
    </message>
    <message>
        <source>One stone is not enough to block it.</source>
        <translation>一子擋不住。</translation>
    </message>
    <message>
        <source>One stone blocks it: {blocks}.</source>
        <translation>一子就能擋住：{blocks}。</translation>
    </message>
    <message>
        <source>It takes both stones to block, such as {blocks}.</source>
        <translation>兩子都得用來擋，例如 {blocks}。</translation>
    </message>
    <message>
        <source>It takes both stones to block: {blocks}.</source>
        <translation>兩子都得用來擋：{blocks}。</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或 </translation>
    </message>
    <message>
        <source>Makes six</source>
        <translation>連六</translation>
    </message>
    <message>
        <source>Wins in {turns}</source>
        <translation>{turns} 手勝</translation>
    </message>
    <message>
        <source>Loses in {turns}</source>
        <translation>{turns} 手負</translation>
    </message>
    <message>
        <source>Almost surely winning</source>
        <translation>幾乎必勝</translation>
    </message>
    <message>
        <source>Almost surely losing</source>
        <translation>幾乎必敗</translation>
    </message>
    <message>
        <source>{side} can force a win in {turns}.</source>
        <translation>{side}有 {turns} 手必勝的下法。</translation>
    </message>
    <message>
        <source>{other} can force a win in {turns}.</source>
        <translation>{other}有 {turns} 手必勝的下法。</translation>
    </message>
    <message>
        <source>It looks lost. This is the best try.</source>
        <translation>看來要輸了。這是最值得一試的下法。</translation>
    </message>
    <message>
        <source>The book has turns for {color}: see Openings</source>
        <translation>開局庫有{color}的著法，見「開局」</translation>
    </message>
    <message>
        <source>Your best turns</source>
        <translation>你的最佳下法</translation>
    </message>
    <message>
        <source>Best turns for {color}</source>
        <translation>{color}的最佳下法</translation>
    </message>
    <message>
        <source>Missed six</source>
        <translation>錯過連六</translation>
    </message>
    <message>
        <source>Failed to block</source>
        <translation>沒擋住</translation>
    </message>
    <message>
        <source>Wasted stone</source>
        <translation>廢子</translation>
    </message>
    <message>
        <source>Three left open</source>
        <translation>漏擋三</translation>
    </message>
    <message>
        <source>Gave up the attack</source>
        <translation>放棄攻勢</translation>
    </message>
    <message>
        <source>Empty threat</source>
        <translation>無用的迫著</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>最後機會</translation>
    </message>
    <message>
        <source>From here on, the game slipped away.</source>
        <translation>形勢從這裡開始下滑。</translation>
    </message>
    <message>
        <source>This was the last real chance.</source>
        <translation>這是最後一次真正的機會。</translation>
    </message>
    <message>
        <source>The game slipped away at turn {number}.</source>
        <translation>形勢從第 {number} 手開始下滑。</translation>
    </message>
    <message>
        <source>{best} would have blocked it, and held out longer.</source>
        <translation>下 {best} 本來可以擋住，撐得更久。</translation>
    </message>
    <message>
        <source>{best} would have blocked it.</source>
        <translation>下 {best} 本來可以擋住。</translation>
    </message>
    <message>
        <source>{other} can now force a win instead.</source>
        <translation>現在反而是{other}有必勝下法了。</translation>
    </message>
    <message>
        <source>{best} would have kept the game open.</source>
        <translation>下 {best} 的話，勝負還未可知。</translation>
    </message>
    <message>
        <source>That completes the line.</source>
        <translation>這一手連成了。</translation>
    </message>
    <message>
        <source>{side} can force a win from here, whatever the defence.</source>
        <translation>從這裡起，無論對方怎麼防，{side}都能獲勝。</translation>
    </message>
    <message>
        <source>Nothing helps any more. {other} can force a win in {turns}.</source>
        <translation>已經無計可施。{other}可以 {turns} 手必勝。</translation>
    </message>
    <message>
        <source>{side} had to block.</source>
        <translation>{side}非擋不可。</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>錯失勝機</translation>
    </message>
    <message>
        <source>Lets {color} win</source>
        <translation>讓{color}獲勝</translation>
    </message>
    <message>
        <source>Two left open</source>
        <translation>漏擋二</translation>
    </message>
    <message>
        <source>Missed a three</source>
        <translation>錯過做三</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Wins the game</source>
        <translation>致勝</translation>
    </message>
    <message>
        <source>Set opening</source>
        <translation>指定開局</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>敗局已定</translation>
    </message>
    <message>
        <source>Only turn</source>
        <translation>唯一一手</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>{other} can now attack from the marked three.</source>
        <translation>現在{other}可以從標出的三發起進攻。</translation>
    </message>
    <message>
        <source>{other} can now build on the marked two.</source>
        <translation>現在{other}可以從標出的二繼續發展。</translation>
    </message>
    <message>
        <source>{other} can then attack from a three that was left open.</source>
        <translation>之後{other}可以從沒擋住的三發起進攻。</translation>
    </message>
    <message>
        <source>{other} can then build on a two that was left open.</source>
        <translation>之後{other}可以從沒擋住的二繼續發展。</translation>
    </message>
    <message>
        <source>{side} could have made six.</source>
        <translation>{side}本可以連六。</translation>
    </message>
    <message>
        <source>{other} can still make six.</source>
        <translation>{other}仍然能連六。</translation>
    </message>
    <message>
        <source>{side} had a forced win in {best_turns} turns.</source>
        <translation>{side}本來有 {best_turns} 手必勝的下法。</translation>
    </message>
    <message>
        <source>{other} can now force a win in {turns} turns.</source>
        <translation>現在{other}可以 {turns} 手必勝。</translation>
    </message>
    <message>
        <source>No line is built or blocked by {points}.</source>
        <translation>{points} 既沒有做棋，也沒有防守。</translation>
    </message>
    <message>
        <source>{side} could have kept attacking.</source>
        <translation>{side}本可以保持攻勢。</translation>
    </message>
    <message>
        <source>{other} can simply block, and the four gains nothing.</source>
        <translation>{other}擋住即可，這個四一無所獲。</translation>
    </message>
    <message>
        <source>{side} could have built more lines of three.</source>
        <translation>{side}本可以做出更多的三。</translation>
    </message>
    <message>
        <source>There was a clearly stronger turn.</source>
        <translation>當時有明顯更強的下法。</translation>
    </message>
    <message>
        <source>{side} missed a six</source>
        <translation>{side}錯過了連六</translation>
    </message>
    <message>
        <source>{side} failed to block</source>
        <translation>{side}沒有擋住</translation>
    </message>
    <message>
        <source>{side} missed a win</source>
        <translation>{side}錯失了勝機</translation>
    </message>
    <message>
        <source>{side} allowed a winning attack</source>
        <translation>{side}讓對方有了必勝的攻勢</translation>
    </message>
    <message>
        <source>{side} wasted a stone</source>
        <translation>{side}下了廢子</translation>
    </message>
    <message>
        <source>{side} left a three open</source>
        <translation>{side}漏擋了一個三</translation>
    </message>
    <message>
        <source>{side} gave up the attack</source>
        <translation>{side}放棄了攻勢</translation>
    </message>
    <message>
        <source>{side} used up a four for nothing</source>
        <translation>{side}白白用掉了一個四</translation>
    </message>
    <message>
        <source>{side} left a two open</source>
        <translation>{side}漏擋了一個二</translation>
    </message>
    <message>
        <source>{side} missed the chance to build a three</source>
        <translation>{side}錯過了做三的機會</translation>
    </message>
    <message>
        <source>{side} went wrong</source>
        <translation>{side}出現失誤</translation>
    </message>
    <message>
        <source>{mistake} at turn {number}, and that decided the game.</source>
        <translation>第 {number} 手{mistake}，勝負由此而定。</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>{points} completes the line.</source>
        <translation>下 {points} 就連成了。</translation>
    </message>
    <message>
        <source>It starts with {best}.</source>
        <translation>從 {best} 開始。</translation>
    </message>
    <message>
        <source>{side} had a win with {best}.</source>
        <translation>{side}下 {best} 本可以取勝。</translation>
    </message>
    <message>
        <source>{best} would have forced a block.</source>
        <translation>下 {best} 可以逼對方防守。</translation>
    </message>
    <message>
        <source>{best} was better.</source>
        <translation>下 {best} 更好。</translation>
    </message>
    <message>
        <source>The match set this turn.</source>
        <translation>這一手由比賽指定。</translation>
    </message>
    <message>
        <source>Every other turn that was tried is clearly worse.</source>
        <translation>試過的其他下法都明顯更差。</translation>
    </message>
    <message>
        <source>No better turn was found.</source>
        <translation>沒有找到更好的下法。</translation>
    </message>
    <message>
        <source>You followed a hint, which did not see this far.</source>
        <translation>你是照提示下的，而提示沒有算到這麼遠。</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Bringing your games up to date…</source>
        <translation>正在更新你的對局…</translation>
    </message>
    <message>
        <source>Some of your earlier data could not be brought up to date ({problem}). Nothing is lost, and the next start will try again.</source>
        <translation>部分舊資料未能更新（{problem}）。資料沒有遺失，下次啟動時會再試。</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>Your games</source>
        <translation>我的對局</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>Attempt</name>
    <message>
        <source>The computer could not judge this</source>
        <translation>電腦無法判定這一手</translation>
    </message>
    <message>
        <source>It is too deep for a hint. You are on your own.</source>
        <translation>勝法太深，給不出提示，要靠你自己了。</translation>
    </message>
    <message>
        <source>There is a win here</source>
        <translation>這裡有勝法</translation>
    </message>
    <message>
        <source>There is a win in {turns}</source>
        <translation>有 {turns} 手勝的下法</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>Your last game, {path}, could not be opened ({problem}).</source>
        <translation>無法開啟上次的對局 {path}（{problem}）。</translation>
    </message>
    <message>
        <source>Your last game is back as you left it</source>
        <translation>已還原上次的對局</translation>
    </message>
    <message>
        <source>Your changes are kept in File ▸ Your games</source>
        <translation>你的修改已儲存在「檔案 ▸ 我的對局」中</translation>
    </message>
    <message>
        <source>Your game cannot be saved automatically ({problem}). You can play on; use File ▸ Save as to keep it somewhere else.</source>
        <translation>無法自動儲存對局（{problem}）。你可以繼續下，並用「檔案 ▸ 另存新檔」存到別處。</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close this notice</source>
        <translation>關閉此通知</translation>
    </message>
</context>
<context>
    <name>BestTurns</name>
    <message>
        <source>Live</source>
        <translation>即時</translation>
    </message>
    <message>
        <source>Analyse every position, for up to a minute each</source>
        <translation>分析每個盤面，每個最多一分鐘</translation>
    </message>
    <message>
        <source>Best turns</source>
        <translation>最佳下法</translation>
    </message>
    <message>
        <source>Show the best turns</source>
        <translation>顯示最佳下法</translation>
    </message>
    <message>
        <source>Click a turn to play it</source>
        <translation>按一下即可照此落子</translation>
    </message>
    <message>
        <source>Thinking… depth {depth}</source>
        <translation>思考中… 深度 {depth}</translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation>深度 {depth}</translation>
    </message>
    <message>
        <source>Show the win</source>
        <translation>示範勝法</translation>
    </message>
    <message>
        <source>How many turns ahead the search has looked</source>
        <translation>搜尋已向前看了多少手</translation>
    </message>
    <message>
        <source>Go back to where it went wrong</source>
        <translation>回到下錯的地方</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
</context>
<context>
    <name>BlunderPrompt</name>
    <message>
        <source>Take it back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>就這樣下</translation>
    </message>
    <message>
        <source>Try that turn again?</source>
        <translation>要重下這一手嗎？</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Choose a point with the arrow keys or type its name, then press Enter.</source>
        <translation>用方向鍵選點或輸入座標，再按 Enter 鍵。</translation>
    </message>
    <message>
        <source>The line that won the game.</source>
        <translation>制勝的連線。</translation>
    </message>
    <message>
        <source>A blue dot marks the latest turn.</source>
        <translation>藍點表示最新的一手。</translation>
    </message>
    <message>
        <source>A blue ring marks the turn before.</source>
        <translation>藍圈表示上一手。</translation>
    </message>
</context>
<context>
    <name>Calls</name>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>關閉此通知</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Go to the game</source>
        <translation>前往對局</translation>
    </message>
</context>
<context>
    <name>ChancesBar</name>
    <message>
        <source>Winning chances</source>
        <translation>勝率</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Give me a hint</source>
        <translation>給我提示</translation>
    </message>
    <message>
        <source>Your coach</source>
        <translation>你的教練</translation>
    </message>
    <message>
        <source>Let&apos;s see the answer.</source>
        <translation>看看對方怎麼應。</translation>
    </message>
    <message>
        <source>I mark every four, and speak up if a turn goes badly wrong.</source>
        <translation>我會標出每一個四；你下出大錯時，我會提醒你。</translation>
    </message>
    <message>
        <source>Click the middle of the board to begin.</source>
        <translation>按一下棋盤中央，開始對局。</translation>
    </message>
    <message>
        <source>There is no four to block. Look for threes, on both sides.</source>
        <translation>現在沒有要擋的四。留意雙方的三。</translation>
    </message>
</context>
<context>
    <name>Collection</name>
    <message>
        <source>No file there ends in one of these: {endings}</source>
        <translation>那裡沒有以下副檔名的檔案：{endings}</translation>
    </message>
    <message>
        <source>{name} holds over {count:,} files. Open a smaller folder.</source>
        <translation>{name} 中的檔案超過 {count:,} 個。請開啟較小的資料夾。</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment on this turn</source>
        <translation>為這一手加上註解</translation>
    </message>
</context>
<context>
    <name>Computer</name>
    <message>
        <source>The {protocol} protocol has no {size}×{size} board.</source>
        <translation>{protocol} 協定不支援 {size}×{size} 棋盤。</translation>
    </message>
    <message>
        <source>{name} can only follow a game from its first turn, with nothing undone.</source>
        <translation>{name} 只能從第一手開始對弈，而且不能悔棋。</translation>
    </message>
</context>
<context>
    <name>DailyReminder</name>
    <message>
        <source>Solve it</source>
        <translation>去解題</translation>
    </message>
    <message>
        <source>Days in a row: {count}</source>
        <translation>連續天數：{count}</translation>
    </message>
    <message>
        <source>Drills due: {count}</source>
        <translation>待複習：{count} 題</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日一題</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>{file} is from a newer Connect6, and is left as it is</source>
        <translation>{file} 來自較新版本的 Connect6，保持原樣</translation>
    </message>
    <message>
        <source>The file with your results and progress is damaged, so a new one is begun. The old one is kept as {file}</source>
        <translation>儲存戰績和進度的檔案已損壞，已另建一個。舊檔案保留為 {file}</translation>
    </message>
    <message>
        <source>Your results and progress cannot be kept ({problem}).</source>
        <translation>無法儲存你的戰績和進度（{problem}）。</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Game details</source>
        <translation>對局資訊</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>黑方(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>白方(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>賽事(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>地點(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>結果(&amp;R)</translation>
    </message>
</context>
<context>
    <name>DoubtsPrompt</name>
    <message>
        <source>A–S, with I</source>
        <translation>A–S，含 I</translation>
    </message>
    <message>
        <source>A–T, without I</source>
        <translation>A–T，不含 I</translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>關閉此通知</translation>
    </message>
    <message>
        <source>Some programs skip the letter I. How are these columns lettered?</source>
        <translation>有些程式會跳過字母 I。這份棋譜的直行是怎麼標的？</translation>
    </message>
    <message>
        <source>Game {number}: {reason}</source>
        <translation>第 {number} 局：{reason}</translation>
    </message>
    <message>
        <source>And {count:,} more.</source>
        <translation>另有 {count:,} 處。</translation>
    </message>
    <message>
        <source>Please check this record</source>
        <translation>請核對這份棋譜</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>Find the win that you missed</source>
        <translation>找出你錯過的勝法</translation>
    </message>
    <message>
        <source>You could win here. Play it out to the six.</source>
        <translation>你在這裡本可以獲勝。請一直下到連成六子。</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>找出防守的下法</translation>
    </message>
    <message>
        <source>In your game, {played} let your opponent win in {turns}. Stop that.</source>
        <translation>實戰中，{played} 讓對手有了 {turns} 手勝。這次請防住。</translation>
    </message>
    <message>
        <source>Find a better turn</source>
        <translation>找出更好的一手</translation>
    </message>
    <message>
        <source>In your game you played {played}. There was better.</source>
        <translation>實戰中你下了 {played}，其實有更好的下法。</translation>
    </message>
    <message>
        <source>That is the turn that you played in the game.</source>
        <translation>這正是你在實戰中下的那一手。</translation>
    </message>
    <message>
        <source>There is better</source>
        <translation>還有更好的</translation>
    </message>
    <message>
        <source>That is better than what you played in the game.</source>
        <translation>這比你實戰中的下法好。</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>找得好</translation>
    </message>
    <message>
        <source>Look at your opponent&apos;s answer, and try again.</source>
        <translation>看看對手的應法，再試一次。</translation>
    </message>
</context>
<context>
    <name>EndingCard</name>
    <message>
        <source>Rematch</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>交換黑白</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>See where it was won and lost</source>
        <translation>看看勝負在哪裡決定</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>從失誤中學習</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>跟教練一起下</translation>
    </message>
    <message>
        <source>A game with help is not rated.</source>
        <translation>借助了幫助的對局不計入等級分。</translation>
    </message>
    <message>
        <source>It counts as a loss: it was lost when you took help.</source>
        <translation>這局算輸：你借助幫助時已是必敗。</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>你的等級分：{rating}</translation>
    </message>
    <message>
        <source>Your first rating: about {rating}</source>
        <translation>你的初始等級分：約 {rating}</translation>
    </message>
    <message>
        <source>You are ready for level {number}</source>
        <translation>你可以挑戰 {number} 級了</translation>
    </message>
    <message>
        <source>Try level {number}</source>
        <translation>試試 {number} 級</translation>
    </message>
    <message>
        <source>On the board, nothing was decided yet.</source>
        <translation>盤面上還沒有分出勝負。</translation>
    </message>
    <message>
        <source>{side} had a won position on the board.</source>
        <translation>盤面上{side}本已勝勢。</translation>
    </message>
</context>
<context>
    <name>Explorer</name>
    <message>
        <source>Your last collection could not be opened</source>
        <translation>無法開啟上次的棋譜集</translation>
    </message>
</context>
<context>
    <name>ExplorerView</name>
    <message>
        <source>Collection</source>
        <translation>棋譜集</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Play this position again and again, against the replies listed</source>
        <translation>從這個局面反覆練習，對方按列出的下法來應</translation>
    </message>
    <message>
        <source>Practise from here</source>
        <translation>從這裡練習</translation>
    </message>
    <message>
        <source>Close the collection</source>
        <translation>關閉棋譜集</translation>
    </message>
    <message>
        <source>Player, date or event</source>
        <translation>棋手、日期或賽事</translation>
    </message>
    <message>
        <source>That player&apos;s colour</source>
        <translation>該棋手執黑還是執白</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>黑白皆可</translation>
    </message>
    <message>
        <source>as Black</source>
        <translation>執黑</translation>
    </message>
    <message>
        <source>as White</source>
        <translation>執白</translation>
    </message>
    <message>
        <source>From here</source>
        <translation>此盤面</translation>
    </message>
    <message>
        <source>List only the games that reached this position</source>
        <translation>只列出下到過此盤面的對局</translation>
    </message>
    <message>
        <source>Games ({count:,})</source>
        <translation>對局（{count:,}）</translation>
    </message>
    <message>
        <source>The games that you play will be listed here.</source>
        <translation>你下過的對局會列在這裡。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open games</source>
        <translation>開啟棋譜</translation>
    </message>
    <message>
        <source>Game records and proofs</source>
        <translation>棋譜與證明</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>開啟資料夾</translation>
    </message>
    <message>
        <source>Its name must end in one of these: {endings}</source>
        <translation>檔名須以下列之一結尾：{endings}</translation>
    </message>
    <message>
        <source>{name} was not saved.</source>
        <translation>{name} 未儲存。</translation>
    </message>
</context>
<context>
    <name>Friend</name>
    <message>
        <source>“{detail}” is no server&apos;s address. One looks like ws://example.org:4000/v1.</source>
        <translation>「{detail}」不是伺服器位址。位址形如 ws://example.org:4000/v1。</translation>
    </message>
    <message>
        <source>“{detail}” is no relay&apos;s address. One looks like tcp:example.org:4001.</source>
        <translation>「{detail}」不是中繼位址。位址形如 tcp:example.org:4001。</translation>
    </message>
    <message>
        <source>A code is a number and two words, such as 3-undaunted-glitter.</source>
        <translation>邀請碼由一個數字和兩個英文單字組成，例如 3-undaunted-glitter。</translation>
    </message>
    <message>
        <source>The server {server} cannot be reached. Check your connection.</source>
        <translation>連不上伺服器 {server}。請檢查網路。</translation>
    </message>
    <message>
        <source>The server {server} turned you away: {detail}</source>
        <translation>伺服器 {server} 拒絕了連線：{detail}</translation>
    </message>
    <message>
        <source>The server {server} has a certificate that this computer does not trust.</source>
        <translation>這台電腦不信任伺服器 {server} 的憑證。</translation>
    </message>
    <message>
        <source>Your friend was found, but one of you cannot reach the relay {relay}. A club&apos;s server needs a relay running beside it.</source>
        <translation>找到朋友了，但你們有一方連不上中繼 {relay}。棋社的伺服器需要同時執行中繼。</translation>
    </message>
    <message>
        <source>Your friend has an older Connect6, and has been asked to update it.</source>
        <translation>朋友的 Connect6 版本較舊，已提示對方更新。</translation>
    </message>
    <message>
        <source>Your code is blocked at the server for the moment. Trying again…</source>
        <translation>你的邀請碼在伺服器上暫時無法使用。正在重試…</translation>
    </message>
    <message>
        <source>Your code no longer works. Invite again for a new one.</source>
        <translation>你的邀請碼已失效。請重新邀請，換一個新碼。</translation>
    </message>
    <message>
        <source>Your friend did not come for hours, so Connect6 has stopped waiting.</source>
        <translation>朋友幾個小時都沒有來，Connect6 已停止等待。</translation>
    </message>
    <message>
        <source>That code is wrong. Check its words, and try again.</source>
        <translation>邀請碼不對。請核對單字後再試。</translation>
    </message>
    <message>
        <source>Three tries at your code went wrong. Invite again for a new one.</source>
        <translation>你的邀請碼被輸錯了三次。請重新邀請，換一個新碼。</translation>
    </message>
    <message>
        <source>The connection was lost before the game began.</source>
        <translation>對局還沒開始，連線就斷了。</translation>
    </message>
    <message>
        <source>Your friend has a newer Connect6. Update yours to play.</source>
        <translation>朋友的 Connect6 版本較新。請先更新再對局。</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check its number, that your friend is online, and that you both use the server {server}.</source>
        <translation>沒有人在用這個邀請碼等待。請核對其中的數字，並確認朋友在線上、雙方都使用伺服器 {server}。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app sent a message that cannot be read ({detail}).</source>
        <translation>朋友的程式傳來了無法讀取的訊息（{detail}）。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app sent a message that is too long.</source>
        <translation>朋友的程式傳來的訊息過長。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app sent too many messages at once.</source>
        <translation>朋友的程式一下子傳來了太多訊息。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app broke the rules ({detail}).</source>
        <translation>朋友的程式違反了規則（{detail}）。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app remembers this game differently, so it cannot go on.</source>
        <translation>朋友那邊的對局紀錄與你的不一致，無法繼續。</translation>
    </message>
    <message>
        <source>Won {won}, lost {lost}, drawn {drawn}</source>
        <translation>{won} 勝 {lost} 負 {drawn} 和</translation>
    </message>
    <message>
        <source>{name} asks to take a turn back</source>
        <translation>{name}請求悔棋</translation>
    </message>
    <message>
        <source>{name} offers a draw</source>
        <translation>{name}提議和局</translation>
    </message>
    <message>
        <source>{name} invites you to a new game</source>
        <translation>{name}邀請你再下一局</translation>
    </message>
    <message>
        <source>You play {color} on {size}×{size}. {clock}</source>
        <translation>你是{color}，棋盤 {size}×{size}。{clock}</translation>
    </message>
    <message>
        <source>You have asked to take your turn back.</source>
        <translation>你已請求悔棋。</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>你已提議和局。</translation>
    </message>
    <message>
        <source>You have offered a new game.</source>
        <translation>你已邀請對方再下一局。</translation>
    </message>
    <message>
        <source>Your resignation has not reached {name} yet</source>
        <translation>你的認輸還沒有送達{name}</translation>
    </message>
    <message>
        <source>Your turn has not reached {name} yet</source>
        <translation>你這一手還沒有送達{name}</translation>
    </message>
    <message>
        <source>Your message has not reached {name} yet</source>
        <translation>你的訊息還沒有送達{name}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>輪到你</translation>
    </message>
    <message>
        <source>Their turn</source>
        <translation>輪到對方</translation>
    </message>
    <message>
        <source>{first}. {second}</source>
        <translation>{first}。{second}</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}：{text}</translation>
    </message>
    <message>
        <source>It is your turn against {name}.</source>
        <translation>與{name}的對局輪到你了。</translation>
    </message>
    <message>
        <source>{name} is here, and your game can begin.</source>
        <translation>{name}來了，對局可以開始。</translation>
    </message>
    <message>
        <source>{name} acted before the end of your game reached them, and that counts. {result}</source>
        <translation>{name}在得知對局結束之前已有操作，以該操作為準。{result}</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>對局繼續。</translation>
    </message>
    <message>
        <source>Your game with {name} was a draw.</source>
        <translation>你與{name}下成了和局。</translation>
    </message>
    <message>
        <source>You won against {name}.</source>
        <translation>你贏了{name}。</translation>
    </message>
    <message>
        <source>You lost against {name}.</source>
        <translation>你輸給了{name}。</translation>
    </message>
</context>
<context>
    <name>FriendPanel</name>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>提和</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>Rematch, with colours swapped</source>
        <translation>交換黑白，再來一局</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>說點什麼</translation>
    </message>
    <message>
        <source>Encrypted, through {server}</source>
        <translation>經 {server} 加密傳送</translation>
    </message>
    <message>
        <source>{name} is not here</source>
        <translation>{name}不在線上</translation>
    </message>
    <message>
        <source>Turns and chat get through only while you both have Connect6 open.</source>
        <translation>只有雙方都開著 Connect6 時，落子和聊天才能送達。</translation>
    </message>
    <message>
        <source>The clocks wait.</source>
        <translation>計時暫停。</translation>
    </message>
    <message>
        <source>{name} has another game on the board</source>
        <translation>{name}的棋盤上是另一局棋</translation>
    </message>
    <message>
        <source>Disconnected. Your game is safe.</source>
        <translation>連線已中斷，對局完好。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You (not delivered yet)</source>
        <translation>你（尚未送達）</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}：{text}</translation>
    </message>
    <message>
        <source>— A turn was taken back</source>
        <translation>— 已悔棋</translation>
    </message>
    <message>
        <source>— Taking back was declined</source>
        <translation>— 悔棋被拒絕</translation>
    </message>
    <message>
        <source>— The draw was accepted</source>
        <translation>— 同意和局</translation>
    </message>
    <message>
        <source>— The draw was declined</source>
        <translation>— 提和被拒絕</translation>
    </message>
    <message>
        <source>— A new game</source>
        <translation>— 新的一局</translation>
    </message>
    <message>
        <source>— The rematch was declined</source>
        <translation>— 再來一局的提議被拒絕</translation>
    </message>
</context>
<context>
    <name>FriendStore</name>
    <message>
        <source>A game with a friend is damaged, or from a newer Connect6 ({problem}).</source>
        <translation>與朋友的一局棋已損壞，或來自較新的 Connect6（{problem}）。</translation>
    </message>
    <message>
        <source>This game cannot be saved automatically ({problem}). You can play on, but it will not outlast this window.</source>
        <translation>這盤棋無法自動儲存（{problem}）。你可以接著下，但關閉視窗後就無法繼續了。</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Another window has that game</source>
        <translation>另一個視窗正開著這局棋</translation>
    </message>
    <message>
        <source>A game with a friend could not be written to Your games ({problem}).</source>
        <translation>與朋友的一局棋沒能寫入「我的對局」（{problem}）。</translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>Choose your game, and press Start.</source>
        <translation>選好對局，然後按「開始」。</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>本局要認輸嗎？</translation>
    </message>
    <message>
        <source>Undo lets you play on in a variation, but the game stays lost.</source>
        <translation>悔棋後可以在變化中接著下，但這局仍然算輸。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>Setting up a position. Your game is waiting.</source>
        <translation>正在擺設盤面。你的對局已暫停。</translation>
    </message>
    <message>
        <source>If you do this, the game is no longer rated.</source>
        <translation>這樣做之後，這局不再計入等級分。</translation>
    </message>
    <message>
        <source>If it is already lost, it still counts as a loss.</source>
        <translation>如果已是必敗，這局仍然算輸。</translation>
    </message>
    <message>
        <source>Go on unrated</source>
        <translation>不計分繼續</translation>
    </message>
    <message>
        <source>Your game is as it was. “Play now” asks again, or choose a level.</source>
        <translation>對局維持原樣。可按「立即落子」再試一次，或選擇一個等級。</translation>
    </message>
    <message>
        <source>The computer could not play.</source>
        <translation>電腦無法落子。</translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>Winner</source>
        <translation>勝方</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>子數</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>賽事</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
</context>
<context>
    <name>GamesTable</name>
    <message>
        <source>Games</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Graph of winning chances</source>
        <translation>勝率圖</translation>
    </message>
    <message>
        <source>Dark is Black&apos;s share of the chances. Click to go to a turn.</source>
        <translation>深色是黑方的勝率。按一下可跳到某一手。</translation>
    </message>
</context>
<context>
    <name>HabitCard</name>
    <message>
        <source>{date}, turn {number}

You played {played} (blue dots).
{best} was better (rings).</source>
        <translation>{date}，第 {number} 手

你下了 {played}（藍點）。
{best} 更好（圓圈）。</translation>
    </message>
    <message>
        <source>Drill it</source>
        <translation>專項練習</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>開啟這一局</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>Missing your six</source>
        <translation>錯過連六</translation>
    </message>
    <message>
        <source>Before anything else, look for four of yours with room for six.</source>
        <translation>先看看自己有沒有能連成六子的四。</translation>
    </message>
    <message>
        <source>Not blocking a four</source>
        <translation>漏擋四</translation>
    </message>
    <message>
        <source>Check the lines through your opponent&apos;s last two stones.</source>
        <translation>檢查經過對手剛下的兩子的每條線。</translation>
    </message>
    <message>
        <source>Missing a forced win</source>
        <translation>錯過必勝</translation>
    </message>
    <message>
        <source>Look for fours that take both stones to block, turn after turn.</source>
        <translation>找一找能連續迫使對手用兩子來擋的四。</translation>
    </message>
    <message>
        <source>Letting your opponent win</source>
        <translation>給對手勝機</translation>
    </message>
    <message>
        <source>Ask what your opponent could force next, and stop that first.</source>
        <translation>先想想對手接下來有什麼強攻，把它防住。</translation>
    </message>
    <message>
        <source>Wasting a stone</source>
        <translation>下出廢子</translation>
    </message>
    <message>
        <source>Make each stone build a line of yours or block one of theirs.</source>
        <translation>讓每一子不是發展自己的線，就是擋住對手的線。</translation>
    </message>
    <message>
        <source>Leaving a three open</source>
        <translation>漏擋活三</translation>
    </message>
    <message>
        <source>An open three becomes an attack in one turn. Block it early.</source>
        <translation>活三只需一手就能變成攻勢，要及早擋住。</translation>
    </message>
    <message>
        <source>Giving up the attack</source>
        <translation>放棄攻勢</translation>
    </message>
    <message>
        <source>While your opponent must block, keep building as you threaten.</source>
        <translation>趁對手必須防守，一邊威脅一邊做棋。</translation>
    </message>
    <message>
        <source>Making empty threats</source>
        <translation>無謂的衝四</translation>
    </message>
    <message>
        <source>Save a four until you have something to follow it with.</source>
        <translation>等有了後續手段再做四。</translation>
    </message>
    <message>
        <source>Letting a two grow</source>
        <translation>放任活二</translation>
    </message>
    <message>
        <source>Two stones in an open line can be four next turn. Get in the way.</source>
        <translation>活二下一手就能成四，要去擋它的路。</translation>
    </message>
    <message>
        <source>Building too slowly</source>
        <translation>做棋太慢</translation>
    </message>
    <message>
        <source>Look for points that add to two of your lines at once.</source>
        <translation>找能同時發展自己兩條線的點。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Five tips</source>
        <translation>五個要訣</translation>
    </message>
    <message>
        <source>Using the board</source>
        <translation>棋盤操作</translation>
    </message>
    <message>
        <source>About the game</source>
        <translation>關於六子棋</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Be the first to get six of your stones in an unbroken line: across, up and down, or diagonally. Stones go where the lines cross. They never move and are never captured.</source>
        <translation>先把自己的六顆棋子連成不間斷的一線者獲勝，橫、直、斜皆可。棋子下在交叉點上，落下後不再移動，也不會被吃掉。</translation>
    </message>
    <message>
        <source>The turns</source>
        <translation>下棋順序</translation>
    </message>
    <message>
        <source>Black opens with one stone. From then on White and Black take turns to place two stones each, on any two empty points, together or far apart. The diagram numbers the first four turns.</source>
        <translation>黑方第一手只下一子。之後白方、黑方輪流，每手下兩子，可下在任意兩個空點上，相鄰或遠離都可以。圖中標出了前四手。</translation>
    </message>
    <message>
        <source>Why one stone first is fair</source>
        <translation>為什麼先下一子才公平</translation>
    </message>
    <message>
        <source>Count the stones after each turn: 1–0, 1–2, 3–2, 3–4. Whoever has just played is exactly one stone ahead, so the lead changes hands every turn and neither side keeps the advantage of starting.</source>
        <translation>數一數每手之後雙方的子數：1–0、1–2、3–2、3–4。剛下完的一方總是恰好多一子，領先每手易主，誰也無法一直保有先下的優勢。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>The game ends with the stone that completes a line, even if it is the first of its turn. Seven or more in a row count too. If the board fills up without a line, the game is a draw.</source>
        <translation>連成六子的那一子落下，對局就結束，即使它是這一手的第一子。連成七子或更多（長連）同樣獲勝。棋盤下滿仍無人連六，則為和局。</translation>
    </message>
    <message>
        <source>1. Count threats in blocking stones</source>
        <translation>1. 以防守所需子數來算迫著</translation>
    </message>
    <message>
        <source>2. Watch every four</source>
        <translation>2. 留意每一個四</translation>
    </message>
    <message>
        <source>With two stones a turn, four is already one turn from six. The four need not touch: any four stones within six points win next turn if the other two points are empty. Look for them before every turn, above all on the diagonals.</source>
        <translation>每手下兩子，所以四離連六只差一手。四顆子不必相連：六點之內有任意四子，其餘兩點為空，下一手就能獲勝。每次落子前都要找一找，尤其是斜線。</translation>
    </message>
    <message>
        <source>3. Split your stones</source>
        <translation>3. 兩子分工，攻守兼顧</translation>
    </message>
    <message>
        <source>If one stone is enough to defend, attack with the other. Here one black stone stops White&apos;s four, and the second makes a three of Black&apos;s own.</source>
        <translation>一子就夠防守時，用另一子進攻。圖中一顆黑子擋住白方的四，另一顆則做出黑方自己的三。</translation>
    </message>
    <message>
        <source>Level 1 overlooks things, as a newcomer does; level 10 plays as well as it can. With “Computer first” the computer takes Black and opens. “New game” also has the coach, clocks, two players at one board, and a friend far away.</source>
        <translation>1 級像新手一樣會看漏；10 級則全力以赴。選中「電腦先下」，電腦就執黑先下。在「新對局」中還可以選擇教練、棋鐘、雙人同盤對弈，以及與遠方的朋友對弈。</translation>
    </message>
    <message>
        <source>Ask how many stones it takes to stop you. The upper four, open at both ends, takes two; the lower one, closed at one end, takes one. So it takes three stones to block, and White has only two.</source>
        <translation>想一想對方要幾子才能擋住你。上面的四兩端都空著，要兩子；下面的四一端已被擋住，要一子。合起來要三子才擋得住，而白方只有兩子。</translation>
    </message>
    <message>
        <source>4. Look for room for six</source>
        <translation>4. 看有沒有連六的空間</translation>
    </message>
    <message>
        <source>A line is worth building only while it can still grow to six. The upper three has room; the lower three is shut in and can never win. Good stones work on several lines at once.</source>
        <translation>一條線只有還能連成六子，才值得去下。上面的三還有空間；下面的三被夾住了，永遠贏不了。好棋能同時在幾條線上起作用。</translation>
    </message>
    <message>
        <source>5. Keep the initiative</source>
        <translation>5. 保持先手</translation>
    </message>
    <message>
        <source>A threat that takes two stones to block uses up your opponent&apos;s whole turn, so you choose again. Make each threat with stones that also prepare the next, and do not spend a threat that leads nowhere.</source>
        <translation>要兩子才擋得住的雙迫著會耗掉對方整整一手，於是又輪到你來選擇。每次做迫著，都要讓這些棋子為下一個迫著做準備；沒有後續的迫著不要白白用掉。</translation>
    </message>
    <message>
        <source>Placing stones</source>
        <translation>落子</translation>
    </message>
    <message>
        <source>Click an empty point. The stones of the latest turn carry a blue dot. While you hold your second stone, your opponent&apos;s last pair keeps a faint ring. The status bar tells whose turn it is and how many stones are still to place.</source>
        <translation>按一下空點即可落子。最近一手的棋子帶有藍點。在你下第二子之前，對方上一手的兩子仍帶有淡淡的圓圈。狀態列會顯示輪到誰，以及還要下幾子。</translation>
    </message>
    <message>
        <source>Undo, also in mid-turn</source>
        <translation>悔棋：下到一半也可以</translation>
    </message>
    <message>
        <source>After your first stone, Undo lifts just that stone. Otherwise it goes back to the start of your last turn, taking the computer&apos;s answer with it. With two players it takes one stone at a time. Redo puts back what Undo took.</source>
        <translation>剛下完第一子時，「悔棋」只收回這一子。其他時候會退回到你上一手之前，電腦的應手也一併收回。雙人對弈時每次收回一子。「重做」會放回收回的棋子。</translation>
    </message>
    <message>
        <source>From the keyboard</source>
        <translation>使用鍵盤</translation>
    </message>
    <message>
        <source>Left and Right walk through the game, as do Page Up, Page Down, Home and End. To place a stone, type a point such as K11 or press Enter: a cursor appears, which the arrow keys move until you press Esc. Enter or Space places the stone.</source>
        <translation>左右方向鍵以及 Page Up、Page Down、Home 和 End 用來瀏覽棋局。要落子，請輸入座標（如 K11）或按 Enter 鍵：棋盤上會出現游標，可用方向鍵移動，按 Esc 隱藏。按 Enter 鍵或空白鍵落子。</translation>
    </message>
    <message>
        <source>Choosing an opponent</source>
        <translation>選擇對手</translation>
    </message>
    <message>
        <source>How it differs from Gomoku</source>
        <translation>與五子棋的差異</translation>
    </message>
    <message>
        <source>In Gomoku each turn is one stone and five in a row wins. Black is never behind there and can force a win, so tournaments add forbidden shapes or special openings. Connect6 has two stones a turn and six in a row, and needs neither: no shape is forbidden.</source>
        <translation>五子棋每手下一子，連五獲勝。黑方子數從不落後，而且有必勝下法，所以比賽要加上禁手或特殊的開局規則。六子棋每手兩子、連六獲勝，這兩樣都不需要：沒有任何禁手。</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>起源</translation>
    </message>
    <message>
        <source>I-Chen Wu, a professor at National Chiao Tung University in Taiwan, devised Connect6 in 2003.</source>
        <translation>六子棋由臺灣國立交通大學的吳毅成教授於 2003 年發明。</translation>
    </message>
</context>
<context>
    <name>HelpCommands</name>
    <message>
        <source>Six in a row, two stones a turn: the game that I-Chen Wu devised in 2003.

Free software under the MIT licence. It uses Qt {qt} under the LGPL.

Your games and settings are kept in {folder}</source>
        <translation>每手兩子，連六獲勝：吳毅成於 2003 年發明的棋類遊戲。

本程式是採用 MIT 授權條款的自由軟體，依 LGPL 使用 Qt {qt}。

你的對局和設定儲存在 {folder}</translation>
    </message>
    <message>
        <source>The Chinese translations are model-made.</source>
        <translation>中文翻譯由 AI 模型產生。</translation>
    </message>
    <message>
        <source>Something went wrong in Connect6. You can go on playing.</source>
        <translation>程式發生錯誤。你可以繼續下棋。</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play Connect6</source>
        <translation>六子棋玩法</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>說明內容</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>{side} can make six now.</source>
        <translation>{side}現在就能連六。</translation>
    </message>
    <message>
        <source>{other} can make six on more than one line.</source>
        <translation>{other}在不止一條線上能連六。</translation>
    </message>
    <message>
        <source>{other} has four in a row.</source>
        <translation>{other}已有四子相連。</translation>
    </message>
    <message>
        <source>{other} has five in a row.</source>
        <translation>{other}已有五子相連。</translation>
    </message>
    <message>
        <source>{other} can fill the gap and make six.</source>
        <translation>{other}補上空位就能連六。</translation>
    </message>
    <message>
        <source>One stone is not enough to block it.</source>
        <translation>一子擋不住。</translation>
    </message>
    <message>
        <source>There are too many threats to block.</source>
        <translation>威脅太多，擋不過來了。</translation>
    </message>
    <message>
        <source>One stone blocks it.</source>
        <translation>一子就能擋住。</translation>
    </message>
    <message>
        <source>Block both ends.</source>
        <translation>把兩頭都擋住。</translation>
    </message>
    <message>
        <source>It takes both stones to block.</source>
        <translation>兩子都得用來擋。</translation>
    </message>
    <message>
        <source>{side} can force a win in {turns} turns. It starts with the marked stones.</source>
        <translation>{side}有 {turns} 手必勝的下法，從標出的棋子入手。</translation>
    </message>
    <message>
        <source>Nobody can make six any more. It will be a draw.</source>
        <translation>雙方都無法再連六，這局會是和棋。</translation>
    </message>
    <message>
        <source>{side} can make a four, which has to be blocked.</source>
        <translation>{side}可以做四，逼對方來擋。</translation>
    </message>
    <message>
        <source>{other} can turn three stones into a threat. Block that line first.</source>
        <translation>{other}的三子可以變成威脅。先擋住這條線。</translation>
    </message>
    <message>
        <source>Nothing is urgent. Build a line of three through a marked stone.</source>
        <translation>眼下不急。借標出的棋子做一個三。</translation>
    </message>
    <message>
        <source>{other} can turn two stones into four in one turn. Get in the way.</source>
        <translation>{other}一手就能把兩子變成四子。去攔住它。</translation>
    </message>
    <message>
        <source>Nothing is urgent. Line up with a marked stone.</source>
        <translation>眼下不急。與標出的棋子連成一線。</translation>
    </message>
    <message>
        <source>Stay close to the marked stone, and take its room.</source>
        <translation>貼近標出的棋子，限制它的發展。</translation>
    </message>
    <message>
        <source>Start in the middle, where there is room on every side.</source>
        <translation>從中央開始，那裡四面都有空間。</translation>
    </message>
    <message>
        <source>Nothing is urgent. Start a new line in open space.</source>
        <translation>眼下不急。到空曠處另起一條線。</translation>
    </message>
    <message>
        <source>No turn saves the game. You could try {turn}.</source>
        <translation>怎麼下都救不回來了。可以試試 {turn}。</translation>
    </message>
    <message>
        <source>Play {turn}. The attack will go on, but this holds out longest.</source>
        <translation>下 {turn}。對方還會繼續進攻，但這樣撐得最久。</translation>
    </message>
    <message>
        <source>Play {turn}.</source>
        <translation>下 {turn}。</translation>
    </message>
</context>
<context>
    <name>HintCard</name>
    <message>
        <source>Close the hint</source>
        <translation>關閉提示</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>就下這裡</translation>
    </message>
    <message>
        <source>Let me look…</source>
        <translation>讓我看看…</translation>
    </message>
    <message>
        <source>Look at the ringed points.</source>
        <translation>看看畫圈的那些點。</translation>
    </message>
    <message>
        <source>Hint {step} of 3</source>
        <translation>提示 {step}/3</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>告訴我在哪裡</translation>
    </message>
    <message>
        <source>Show the turn</source>
        <translation>顯示下法</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Black opens with one stone</source>
        <translation>黑方先下一子</translation>
    </message>
    <message>
        <source>Stones go where the lines cross. They never move and are never captured. Click any point to open the game; most players start at the centre.</source>
        <translation>棋子下在交叉點上，落下後不再移動，也不會被吃掉。按一下任何一點開局；多數人從中央的天元開始。</translation>
    </message>
    <message>
        <source>White answers with two stones. From now on every turn is two stones.</source>
        <translation>白方應了兩子。從現在起，每手都下兩子。</translation>
    </message>
    <message>
        <source>Then two stones a turn</source>
        <translation>之後每手兩子</translation>
    </message>
    <message>
        <source>The blue dots mark White&apos;s latest turn. Place your two stones on any empty points, together or far apart.</source>
        <translation>藍點標出白方最近的一手。把你的兩子下在任意空點上，相鄰或遠離都可以。</translation>
    </message>
    <message>
        <source>You have three stones to White&apos;s two. Whoever has just played is one stone ahead, and that is why the game is fair.</source>
        <translation>你有三子，白方有兩子。剛下完的一方總是多一子，所以這種棋是公平的。</translation>
    </message>
    <message>
        <source>Six in a row wins</source>
        <translation>連六獲勝</translation>
    </message>
    <message>
        <source>The line must be unbroken: across, up and down, or diagonal. Win with this turn.</source>
        <translation>六子必須連成不間斷的一線，橫、直、斜皆可。請在這一手獲勝。</translation>
    </message>
    <message>
        <source>Four in a row was enough, because a turn is two stones.</source>
        <translation>有四子相連就夠了，因為一手能下兩子。</translation>
    </message>
    <message>
        <source>Add both stones to your row of four, and leave no gap.</source>
        <translation>把兩子都接在你的四子上，不要留空。</translation>
    </message>
    <message>
        <source>Seven counts too</source>
        <translation>連七也算贏</translation>
    </message>
    <message>
        <source>The game ends with the stone that completes a line, even if it is the first of its turn. Win with a single stone.</source>
        <translation>連成六子的那一子落下，對局就結束，即使它是這一手的第一子。請只用一子獲勝。</translation>
    </message>
    <message>
        <source>No shape is forbidden. Only one rule is left: a full board without a line is a draw.</source>
        <translation>六子棋沒有禁手。只剩最後一條規則：棋盤下滿仍無人連六，則為和局。</translation>
    </message>
    <message>
        <source>Look along the diagonal for a gap of one point.</source>
        <translation>沿著斜線找一個只空一點的缺口。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Defend as cheaply as you can</source>
        <translation>用最少的棋子防守</translation>
    </message>
    <message>
        <source>Each stone that you save in defence is free to attack. White has two fours. Stop both with a single stone.</source>
        <translation>防守時省下的每一子都能用來進攻。白方有兩個四，請用一子同時擋住。</translation>
    </message>
    <message>
        <source>Where threats cross, one stone can do the work of two.</source>
        <translation>在迫著交叉的地方，一子能當兩子用。</translation>
    </message>
    <message>
        <source>White can still make six. Look where the two lines cross.</source>
        <translation>白方仍能連六。看看兩條線在哪裡交叉。</translation>
    </message>
    <message>
        <source>One to defend, one to attack</source>
        <translation>一子防守，一子進攻</translation>
    </message>
    <message>
        <source>Stop White&apos;s four with one stone. With the other, make a threat that takes both of White&apos;s stones to block.</source>
        <translation>用一子擋住白方的四，再用另一子做出白方要兩子才擋得住的迫著。</translation>
    </message>
    <message>
        <source>You were the defender, and now White has to answer you.</source>
        <translation>剛才是你在防守，現在白方得來應你了。</translation>
    </message>
    <message>
        <source>One stone closes White&apos;s row. The other makes your three an open four.</source>
        <translation>一子擋住白方那一排，另一子把你的三變成活四。</translation>
    </message>
    <message>
        <source>A block can attack too</source>
        <translation>防守的棋子也能進攻</translation>
    </message>
    <message>
        <source>Two points stop White&apos;s four. Choose the better one, and end your turn with threats that take three stones to block.</source>
        <translation>有兩個點能擋住白方的四。選較好的那個，並讓這一手形成要三子才擋得住的迫著。</translation>
    </message>
    <message>
        <source>Your block made a four of its own, and White cannot stop it all.</source>
        <translation>你防守的那一子自己也成了四，白方擋不完了。</translation>
    </message>
    <message>
        <source>Block on the point that also lengthens your column, then make an open four below.</source>
        <translation>擋在能同時延長你那條直線的點上，再在下方做一個活四。</translation>
    </message>
    <message>
        <source>3. Split your stones</source>
        <translation>3. 兩子分工，攻守兼顧</translation>
    </message>
    <message>
        <source>A line needs room for six</source>
        <translation>連線要有六點的空間</translation>
    </message>
    <message>
        <source>You have two threes, but only one of them has room to grow into six. Turn that one into a four with a single stone.</source>
        <translation>你有兩個三，但只有一個還有連六的空間。用一子把它變成四。</translation>
    </message>
    <message>
        <source>White&apos;s three can grow into six in two ways, outlined here. Spoil both with a single stone.</source>
        <translation>白方的三有兩種連六的辦法，已在圖中框出。用一子把兩種都破壞掉。</translation>
    </message>
    <message>
        <source>White still has room for six. Find a point in both outlines.</source>
        <translation>白方仍有連六的空間。找一個同時在兩個框裡的點。</translation>
    </message>
    <message>
        <source>Place a single stone that gives you two threes at once, each with room for six.</source>
        <translation>只下一子，同時做出兩個三，而且都要有連六的空間。</translation>
    </message>
    <message>
        <source>4. Look for room for six</source>
        <translation>4. 看有沒有連六的空間</translation>
    </message>
    <message>
        <source>White still has a stone to spare. Make four in a row with open ends.</source>
        <translation>白方還能省下一子。請連成兩端都空著的四。</translation>
    </message>
    <message>
        <source>The lower three has only five points between White&apos;s stones.</source>
        <translation>下方的三夾在白子之間，只有五點的空間。</translation>
    </message>
    <message>
        <source>That is no threat. Count the points between White&apos;s stones.</source>
        <translation>這不是迫著。數一數白子之間有幾個點。</translation>
    </message>
    <message>
        <source>Take the room away</source>
        <translation>奪走對方的空間</translation>
    </message>
    <message>
        <source>Fewer than six points are left between your stones.</source>
        <translation>你的棋子之間已不足六點。</translation>
    </message>
    <message>
        <source>Good stones work on several lines</source>
        <translation>好棋一子多用</translation>
    </message>
    <message>
        <source>One more stone on either line now makes a threat.</source>
        <translation>現在任一條線上再加一子就是迫著。</translation>
    </message>
    <message>
        <source>Follow each of your pairs to the point where their lines cross.</source>
        <translation>沿著你的兩組二延伸，找到兩條線的交點。</translation>
    </message>
    <message>
        <source>Use up your opponent&apos;s turn</source>
        <translation>耗掉對方的一手</translation>
    </message>
    <message>
        <source>Two stones in an open line are one turn from a double threat. Make a threat that takes both of White&apos;s stones to block.</source>
        <translation>空曠線上的兩子，再下一手就能成為雙迫著。請做出白方要兩子才擋得住的迫著。</translation>
    </message>
    <message>
        <source>White must block with both stones, so you choose again. But those blocks stay on the board: in a game, save such a threat until it leads somewhere.</source>
        <translation>白方兩子都得用來防守，於是又輪到你來選擇。但防守的棋子會留在盤上：實戰中，這樣的迫著要留到有後續時再用。</translation>
    </message>
    <message>
        <source>Let each threat prepare the next</source>
        <translation>讓每個迫著為下一個鋪路</translation>
    </message>
    <message>
        <source>Make a double threat with stones that also line up with your others. Then make threats that take three stones, and then six: a win in 3.</source>
        <translation>先做一個雙迫著，並讓這兩子與你的其他棋子成線。接著做出三迫著，最後連六：這就是 3 手勝。</translation>
    </message>
    <message>
        <source>Never let go</source>
        <translation>緊追不放</translation>
    </message>
    <message>
        <source>This is a win in 4. Make a double threat in every turn, and before each one ask which new pairs it gives you.</source>
        <translation>這是 4 手勝。每一手都要做出雙迫著，落子前先想想它會帶來哪些新的二。</translation>
    </message>
    <message>
        <source>5. Keep the initiative</source>
        <translation>5. 保持先手</translation>
    </message>
    <message>
        <source>A four that takes one stone</source>
        <translation>一子就能擋住的四</translation>
    </message>
    <message>
        <source>A closed four costs one stone. Your other stone is free.</source>
        <translation>擋死四只要一子，另一子可以自由運用。</translation>
    </message>
    <message>
        <source>White can still fill the outlined points. Take one of them.</source>
        <translation>白方仍能填滿框出的點。請佔住其中一點。</translation>
    </message>
    <message>
        <source>A four that takes two</source>
        <translation>要兩子才擋得住的四</translation>
    </message>
    <message>
        <source>This four is open at both ends, so it can grow to the left, to the right, or one point each way. Stop all three.</source>
        <translation>這個四兩端都空，可以向左延伸、向右延伸，或兩邊各延伸一點。請把三種都擋住。</translation>
    </message>
    <message>
        <source>An open four costs your whole turn. That is called a double threat.</source>
        <translation>擋活四要花掉整整一手，這叫雙迫著。</translation>
    </message>
    <message>
        <source>Block both ends, and put at least one stone right next to it.</source>
        <translation>兩端都要擋，而且至少有一子要緊貼著它。</translation>
    </message>
    <message>
        <source>Too many threats to block</source>
        <translation>威脅太多，擋不過來</translation>
    </message>
    <message>
        <source>Now attack. A turn has only two stones, so threats that take three to block win the game. Make them with this turn.</source>
        <translation>現在進攻。一手只有兩子，所以做出要三子才擋得住的迫著就贏了。請在這一手做到。</translation>
    </message>
    <message>
        <source>White has four in a row, and can make six next turn. One end is closed already. Block the other with a single stone.</source>
        <translation>白方已有四子相連，下一手就能連六。一端已被擋住，請用一子擋住另一端。</translation>
    </message>
    <message>
        <source>It takes three stones to block, and White has two. You win next turn.</source>
        <translation>要三子才擋得住，而白方只有兩子。你下一手就贏了。</translation>
    </message>
    <message>
        <source>White can still block everything. Turn each of your threes into a four, and leave the upper one without a gap.</source>
        <translation>白方仍然全都擋得住。把你的兩個三都變成四，上面那個不要留空隙。</translation>
    </message>
    <message>
        <source>1. Count threats</source>
        <translation>1. 算迫著</translation>
    </message>
    <message>
        <source>A four need not touch</source>
        <translation>四不必相連</translation>
    </message>
    <message>
        <source>No three of your stones are side by side, and yet you can win with this turn.</source>
        <translation>你沒有任何三子是緊鄰的，但這一手就能獲勝。</translation>
    </message>
    <message>
        <source>Any four within six points will do, wherever the gaps are.</source>
        <translation>只要六點之內有四子就行，空點在哪裡都一樣。</translation>
    </message>
    <message>
        <source>Look along the diagonals for four stones and two gaps.</source>
        <translation>沿著斜線找四顆棋子和兩個空點。</translation>
    </message>
    <message>
        <source>Find White&apos;s four</source>
        <translation>找出白方的四</translation>
    </message>
    <message>
        <source>White is one turn from six. Stop it with a single stone.</source>
        <translation>白方再下一手就能連六。請用一子擋住。</translation>
    </message>
    <message>
        <source>Two pairs with two points between them are easy to overlook.</source>
        <translation>兩組二中間隔著兩點，很容易看漏。</translation>
    </message>
    <message>
        <source>White&apos;s four is outlined. Put your stone in one of its gaps.</source>
        <translation>白方的四已經框出。請下在其中一個空點上。</translation>
    </message>
    <message>
        <source>Look at the whole board</source>
        <translation>綜觀全盤</translation>
    </message>
    <message>
        <source>Your three in the middle is tempting, but look for White&apos;s fours before every turn. Make this position safe.</source>
        <translation>你在中央的三很誘人，但每次落子前都要先找白方的四。請化解眼前的危險。</translation>
    </message>
    <message>
        <source>There were two fours far apart, and each took one stone.</source>
        <translation>有兩個相距很遠的四，各要一子來擋。</translation>
    </message>
    <message>
        <source>There are two fours, and each needs a stone.</source>
        <translation>有兩個四，每個都要擋一子。</translation>
    </message>
    <message>
        <source>Look at your own fours first</source>
        <translation>先看自己有沒有四</translation>
    </message>
    <message>
        <source>White has an open four. Find your best turn.</source>
        <translation>白方有一個活四。請找出你最好的一手。</translation>
    </message>
    <message>
        <source>There is no need to block when you make six first.</source>
        <translation>自己能先連六，就不必防守。</translation>
    </message>
    <message>
        <source>You have a four of your own, and it is your turn.</source>
        <translation>你自己也有四，而且現在輪到你。</translation>
    </message>
    <message>
        <source>2. Watch every four</source>
        <translation>2. 留意每一個四</translation>
    </message>
    <message>
        <source>Where White can begin</source>
        <translation>白方可以怎樣開局</translation>
    </message>
    <message>
        <source>Most first turns for White are proved to lose. The dots show what is left: the bigger a dot, the more second stones go with it. Place a stone on one, and then pick a partner.</source>
        <translation>白方的第一手大多已證明必敗。圓點標出了剩下的選擇：圓點越大，能與它搭配的第二子越多。先在一個圓點上落子，再挑一個搭檔。</translation>
    </message>
    <message>
        <source>Stay close</source>
        <translation>貼近對手</translation>
    </message>
    <message>
        <source>Not losing at once is not yet good. Put both stones near Black&apos;s, where they get in the way of its lines and also line up with each other.</source>
        <translation>不馬上輸，還算不上好棋。把兩子都下在黑子附近，既妨礙黑方連線，彼此又在一條線上。</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Black answers {answer}, and can force a win in {turns}.</source>
        <translation>黑方應 {answer}，{turns} 手內必勝。</translation>
    </message>
    <message>
        <source>That loses</source>
        <translation>這樣會輸</translation>
    </message>
    <message>
        <source>White&apos;s winning chances are about {share}%.</source>
        <translation>白方的勝率約為 {share}%。</translation>
    </message>
    <message>
        <source>No win for Black is proved, but White is well behind.</source>
        <translation>尚未證明黑方必勝，但白方明顯落後。</translation>
    </message>
    <message>
        <source>White is still in the game</source>
        <translation>白方仍可一戰</translation>
    </message>
    <message>
        <source>There is better</source>
        <translation>還有更好的</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Back to the game</source>
        <translation>返回對局</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>與朋友對局</translation>
    </message>
    <message>
        <source>Mailbox server</source>
        <translation>中繼伺服器</translation>
    </message>
    <message>
        <source>Another server…</source>
        <translation>換一個伺服器…</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀請</translation>
    </message>
    <message>
        <source>You get a code to give your friend.</source>
        <translation>你會得到一個邀請碼，把它告訴朋友。</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>你執</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>都可以</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>棋鐘</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Get a code</source>
        <translation>取得邀請碼</translation>
    </message>
    <message>
        <source>Your friend&apos;s code</source>
        <translation>朋友的邀請碼</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Type the code that your friend gave you.</source>
        <translation>輸入朋友給你的邀請碼。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>中繼</translation>
    </message>
    <message>
        <source>Still trying</source>
        <translation>仍在嘗試</translation>
    </message>
    <message>
        <source>Give your friend this code. You can do something else meanwhile, as long as Connect6 stays open.</source>
        <translation>把這個邀請碼告訴朋友。只要不關閉 Connect6，等待時可以做別的事。</translation>
    </message>
    <message>
        <source>Turns and chat get through only while you both have Connect6 open. They travel encrypted, through the server {server}.</source>
        <translation>只有雙方都開著 Connect6 時，落子和聊天才能送達。它們經伺服器 {server} 加密傳送。</translation>
    </message>
    <message>
        <source>The server says: {text}</source>
        <translation>伺服器訊息：{text}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>複製邀請碼</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>沒有成功</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在連線…</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>正在等待朋友…</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>你的對局在等你</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>This turn missed a win.</source>
        <translation>這一手錯失了勝機。</translation>
    </message>
    <message>
        <source>This turn lets the other side win.</source>
        <translation>這一手讓對方獲勝。</translation>
    </message>
    <message>
        <source>This turn was a mistake.</source>
        <translation>這一手是失誤。</translation>
    </message>
    <message>
        <source>A stone of the better turn for {color}.</source>
        <translation>{color}更好下法中的一子。</translation>
    </message>
    <message>
        <source>A stone of a turn that wins for {color}.</source>
        <translation>{color}制勝一手中的一子。</translation>
    </message>
    <message>
        <source>A stone of the turn suggested for {color}.</source>
        <translation>建議{color}下的一子。</translation>
    </message>
    <message>
        <source>This is where {color} strikes next.</source>
        <translation>{color}接下來會從這裡進攻。</translation>
    </message>
    <message>
        <source>The hint is about this stone.</source>
        <translation>提示說的就是這顆棋子。</translation>
    </message>
    <message>
        <source>A good turn has a stone on one of these points.</source>
        <translation>好的下法有一子落在這些點之中。</translation>
    </message>
    <message>
        <source>A stone here blocks, together with one on {points}.</source>
        <translation>下在這裡，再配合 {points} 一子，就能擋住。</translation>
    </message>
    <message>
        <source>A stone here blocks.</source>
        <translation>下在這裡就能擋住。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>The larger the disc, the more sound turns use it.</source>
        <translation>圓點越大，用到這一點的可行下法越多。</translation>
    </message>
    <message>
        <source>How play might go on: {color}, in turn {number} from now.</source>
        <translation>可能的後續：從現在起第 {number} 手，{color}下在這裡。</translation>
    </message>
    <message>
        <source>A stone that {color} could play.</source>
        <translation>{color}可以下的一子。</translation>
    </message>
    <message>
        <source>This was played in the game.</source>
        <translation>實戰下在這裡。</translation>
    </message>
    <message>
        <source>A turn with this letter was played or tried here.</source>
        <translation>標有這個字母的一手曾在這裡下過或試過。</translation>
    </message>
    <message>
        <source>A stone of these best turns: {ranks}.</source>
        <translation>屬於這些最佳下法：{ranks}。</translation>
    </message>
    <message>
        <source>A mark that is saved with the game.</source>
        <translation>隨棋局一起儲存的標記。</translation>
    </message>
    <message>
        <source>Six points in a line.</source>
        <translation>一條線上的六個點。</translation>
    </message>
    <message>
        <source>{color} has room for six on this line.</source>
        <translation>{color}在這條線上有連六的空間。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>對局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>學習(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>開啟資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen &amp;with</source>
        <translation>重新開啟方式(&amp;W)</translation>
    </message>
    <message>
        <source>Columns A–S, with I</source>
        <translation>直行 A–S，含 I</translation>
    </message>
    <message>
        <source>Columns A–T, without I</source>
        <translation>直行 A–T，不含 I</translation>
    </message>
    <message>
        <source>&amp;Your games</source>
        <translation>我的對局(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export picture…</source>
        <translation>匯出圖片(&amp;E)…</translation>
    </message>
    <message>
        <source>Game &amp;details…</source>
        <translation>對局資訊(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Put back what Undo took</source>
        <translation>放回收回的棋子</translation>
    </message>
    <message>
        <source>&amp;Copy game as text</source>
        <translation>複製棋譜為文字(&amp;C)</translation>
    </message>
    <message>
        <source>Copy game as S&amp;GF</source>
        <translation>複製棋譜為 SGF(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>貼上棋譜(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Set up a position</source>
        <translation>擺設盤面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新對局(&amp;N)</translation>
    </message>
    <message>
        <source>Choose the opponent, the board and the clocks</source>
        <translation>選擇對手、棋盤和棋鐘</translation>
    </message>
    <message>
        <source>What matters now; then where; then the turn</source>
        <translation>先說要點，再說位置，最後給出下法</translation>
    </message>
    <message>
        <source>Play a &amp;friend</source>
        <translation>與朋友對局(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play now</source>
        <translation>立即落子(&amp;P)</translation>
    </message>
    <message>
        <source>Make the computer play at once</source>
        <translation>讓電腦馬上落子</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暫停(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>認輸(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Computer first</source>
        <translation>電腦先下(&amp;C)</translation>
    </message>
    <message>
        <source>The computer takes Black and opens</source>
        <translation>電腦執黑先行</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>等級(&amp;L)</translation>
    </message>
    <message>
        <source>Clock&amp;s</source>
        <translation>棋鐘(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go on with the game</source>
        <translation>繼續這局(&amp;G)</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>從這裡接著下(&amp;O)</translation>
    </message>
    <message>
        <source>As &amp;Black</source>
        <translation>執黑(&amp;B)</translation>
    </message>
    <message>
        <source>As &amp;White</source>
        <translation>執白(&amp;W)</translation>
    </message>
    <message>
        <source>Stud&amp;y</source>
        <translation>研究(&amp;Y)</translation>
    </message>
    <message>
        <source>The turns, the winning chances and the review</source>
        <translation>棋譜、勝率和覆盤</translation>
    </message>
    <message>
        <source>&amp;Numbers on the stones</source>
        <translation>在棋子上顯示序號(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Turn the board</source>
        <translation>旋轉棋盤(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mirror the board</source>
        <translation>翻轉棋盤(&amp;M)</translation>
    </message>
    <message>
        <source>Put the board upri&amp;ght</source>
        <translation>擺正棋盤(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>對局開頭(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Previous turn</source>
        <translation>上一手(&amp;P)</translation>
    </message>
    <message>
        <source>N&amp;ext turn</source>
        <translation>下一手(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Latest turn</source>
        <translation>最新一手(&amp;L)</translation>
    </message>
    <message>
        <source>Previous &amp;variation</source>
        <translation>上一個變化(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt variation</source>
        <translation>下一個變化(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Back to the main line</source>
        <translation>回到主線(&amp;B)</translation>
    </message>
    <message>
        <source>Like the &amp;desktop</source>
        <translation>跟隨系統(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外觀(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>Boar&amp;d and stones</source>
        <translation>棋盤與棋子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Wood and shell</source>
        <translation>木紋與蛤石(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Flat</source>
        <translation>簡約(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>音效(&amp;O)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>語言 / Language(&amp;U)</translation>
    </message>
    <message>
        <source>The Chinese translations are model-made.</source>
        <translation>中文翻譯由 AI 模型產生。</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Live &amp;analysis</source>
        <translation>即時分析(&amp;A)</translation>
    </message>
    <message>
        <source>Find a &amp;forced win</source>
        <translation>尋找必勝下法(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>覆盤本局(&amp;R)</translation>
    </message>
    <message>
        <source>See where the game was won and lost</source>
        <translation>看看勝負的關鍵在哪裡</translation>
    </message>
    <message>
        <source>Learn from your &amp;mistakes</source>
        <translation>從失誤中學習(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;dd the review to the record</source>
        <translation>把覆盤寫入棋譜(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教練(&amp;C)</translation>
    </message>
    <message>
        <source>Mark &amp;threats</source>
        <translation>標出迫著(&amp;T)</translation>
    </message>
    <message>
        <source>Show the li&amp;nes through the pointer</source>
        <translation>顯示經過游標的線(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Warn me before I miss a block</source>
        <translation>漏擋時提醒我(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>教學(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>詰棋(&amp;P)</translation>
    </message>
    <message>
        <source>Pu&amp;zzle of the day</source>
        <translation>每日一題(&amp;Z)</translation>
    </message>
    <message>
        <source>Puzzles for &amp;your rating</source>
        <translation>依等級分出題(&amp;Y)</translation>
    </message>
    <message>
        <source>Yo&amp;ur drills</source>
        <translation>你的複習題(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Openings</source>
        <translation>開局(&amp;O)</translation>
    </message>
    <message>
        <source>Your pro&amp;gress…</source>
        <translation>你的進步(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>Five &amp;tips</source>
        <translation>五個要訣(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Connect6</source>
        <translation>關於六子棋(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Migrations</name>
    <message>
        <source>{file} is damaged, and is left as it is.</source>
        <translation>{file} 已損壞，保持原樣。</translation>
    </message>
</context>
<context>
    <name>MistakesView</name>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回覆盤</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>從失誤中學習</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>{color}: 1 stone to place</source>
        <translation>{color}：要下 1 子</translation>
    </message>
    <message>
        <source>{color}: 2 stones to place</source>
        <translation>{color}：要下 2 子</translation>
    </message>
    <message>
        <source>The answer: {turn}</source>
        <translation>答案：{turn}</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>找得好！</translation>
    </message>
    <message>
        <source>That is the turn from the game</source>
        <translation>這正是實戰的那一手</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>這樣不行</translation>
    </message>
    <message>
        <source>{color} answers {turn}.</source>
        <translation>{color}應以 {turn}。</translation>
    </message>
    <message>
        <source>Let me look…</source>
        <translation>讓我看看…</translation>
    </message>
    <message>
        <source>At turn {number}, {turn} was played.</source>
        <translation>第 {number} 手實戰下了 {turn}。</translation>
    </message>
    <message>
        <source>Find a better turn for {color}</source>
        <translation>為{color}找更好的一手</translation>
    </message>
    <message>
        <source>That makes six.</source>
        <translation>這樣就連六了。</translation>
    </message>
    <message>
        <source>That forces a win, whatever the defence.</source>
        <translation>這樣無論對方怎麼防都能取勝。</translation>
    </message>
    <message>
        <source>That was the only turn.</source>
        <translation>這是唯一的一手。</translation>
    </message>
    <message>
        <source>That is the best turn.</source>
        <translation>這是最佳下法。</translation>
    </message>
    <message>
        <source>That is a good turn. So is {turn}.</source>
        <translation>這是好棋。{turn} 也不錯。</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>正在查看這局棋…</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>沒有發現失誤</translation>
    </message>
    <message>
        <source>There is nothing to put right here.</source>
        <translation>這局沒有需要改正的地方。</translation>
    </message>
    <message>
        <source>You found a better turn for {found} of {count}.</source>
        <translation>{count} 處失誤中，你為 {found} 處找到了更好的下法。</translation>
    </message>
    <message>
        <source>All put right!</source>
        <translation>全部改對了！</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>New game</source>
        <translation>新對局</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>雙人對弈</translation>
    </message>
    <message>
        <source>A friend online</source>
        <translation>遠方的朋友</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>外部程式</translation>
    </message>
    <message>
        <source> s a turn</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>It also thinks on your time</source>
        <translation>在你思考時它也思考</translation>
    </message>
    <message>
        <source>Program and its arguments</source>
        <translation>程式及其參數</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Thinks for</source>
        <translation>思考時間</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>通訊協定</translation>
    </message>
    <message>
        <source>Another time…</source>
        <translation>其他時間…</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分鐘</translation>
    </message>
    <message>
        <source>Time for each side</source>
        <translation>每方時間</translation>
    </message>
    <message>
        <source>Added after each turn</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source>With the coach</source>
        <translation>有教練</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你執</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>棋鐘</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>計等級分</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>自己下</translation>
    </message>
    <message>
        <source>Invite or join</source>
        <translation>邀請或加入</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Choose the program, and the protocol that it speaks.</source>
        <translation>請選擇程式和它使用的通訊協定。</translation>
    </message>
    <message>
        <source>The {protocol} protocol has no {size}×{size} board.</source>
        <translation>{protocol} 協定不支援 {size}×{size} 棋盤。</translation>
    </message>
    <message>
        <source>Two people share this board.</source>
        <translation>兩個人共用這個棋盤。</translation>
    </message>
    <message>
        <source>One of you gets a code, and the other types it in.</source>
        <translation>一方取得邀請碼，另一方輸入。</translation>
    </message>
    <message>
        <source>The coach marks every four, asks before you miss a block, and lets you take back a blunder. The game is not rated.</source>
        <translation>教練會標出每一個四，在你漏擋之前提醒你，下出大錯時還可以悔棋。這局不計分。</translation>
    </message>
    <message>
        <source>Only games against a level on 19×19 are rated.</source>
        <translation>只有在 19×19 棋盤上與電腦各級別的對局才計分。</translation>
    </message>
    <message>
        <source>For a rated game, switch off the marks and warnings in the Learn menu.</source>
        <translation>要下計分對局，請在「學習」選單中關閉標記和提醒。</translation>
    </message>
    <message>
        <source>The result moves your rating, unless you take help.</source>
        <translation>只要不使用幫助，結果就會計入你的等級分。</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>選擇程式</translation>
    </message>
</context>
<context>
    <name>OpenCommands</name>
    <message>
        <source>{count} files</source>
        <translation>{count} 個檔案</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼上的文字</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>{name}, game {number}</source>
        <translation>{name}，第 {number} 局</translation>
    </message>
    <message>
        <source>Go on with it there, or close that window first.</source>
        <translation>請在那個視窗繼續，或先關閉它。</translation>
    </message>
    <message>
        <source>This game is open in another window.</source>
        <translation>這局棋已在另一個視窗中開啟。</translation>
    </message>
    <message>
        <source>{name} could not be opened.</source>
        <translation>無法開啟 {name}。</translation>
    </message>
    <message>
        <source>Press Study once the game with your friend is over.</source>
        <translation>和朋友下完這局後，再按「研究」。</translation>
    </message>
    <message>
        <source>These games will have to wait.</source>
        <translation>這些棋譜要稍後才能看。</translation>
    </message>
    <message>
        <source>Games that could not be read: {bad:,}. The other {good:,} are listed.</source>
        <translation>有 {bad:,} 局無法讀取，其餘 {good:,} 局已列出。</translation>
    </message>
</context>
<context>
    <name>OpeningList</name>
    <message>
        <source>Openings</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Book: {standing}</source>
        <translation>開局庫：{standing}</translation>
    </message>
    <message>
        <source>Games: {count:,}</source>
        <translation>{count:,} 局</translation>
    </message>
    <message>
        <source>The book gives the winning chances of the side that plays it.</source>
        <translation>開局庫給出的是下這一手的一方的勝率。</translation>
    </message>
    <message>
        <source>Black won {black:,} and White {white:,} of {games:,}</source>
        <translation>共 {games:,} 局，黑勝 {black:,} 局，白勝 {white:,} 局</translation>
    </message>
</context>
<context>
    <name>OwnMarks</name>
    <message>
        <source>Right-click a point to mark it with:</source>
        <translation>在交叉點上按右鍵，標上：</translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>圓圈</translation>
    </message>
    <message>
        <source>A cross</source>
        <translation>叉號</translation>
    </message>
    <message>
        <source>The next letter</source>
        <translation>下一個字母</translation>
    </message>
    <message>
        <source>Clear the marks of this turn</source>
        <translation>清除這一手的標記</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>You play Black</source>
        <translation>你執黑</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>你執白</translation>
    </message>
    <message>
        <source>Lessons or puzzles</source>
        <translation>教學或詰棋</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>教學</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>詰棋</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回對局</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>你的進步</translation>
    </message>
    <message>
        <source>See what goes wrong most often</source>
        <translation>看看你最常犯什麼錯</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Never show this drill again</source>
        <translation>不再顯示這道複習題</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show one stone of a solution</source>
        <translation>顯示解法中的一子</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Take back your turn</source>
        <translation>收回你的這一手</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重來</translation>
    </message>
    <message>
        <source>Set the position up again</source>
        <translation>還原成初始盤面</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>示範</translation>
    </message>
    <message>
        <source>Play on, a turn for each side</source>
        <translation>繼續示範，雙方各下一手</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Go on to the next exercise</source>
        <translation>進入下一個練習</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>{number}: solved</source>
        <translation>{number}：已解出</translation>
    </message>
    <message>
        <source>{number}: solved after a hint or a miss</source>
        <translation>{number}：經提示或答錯後解出</translation>
    </message>
    <message>
        <source>{number}: not solved yet</source>
        <translation>{number}：尚未解出</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>★ Winner</source>
        <translation>★ 勝方</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Outside engine</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>{number} 級</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Well done</source>
        <translation>做得好</translation>
    </message>
    <message>
        <source>It takes three stones to block, and {opponent} has two. Now make six.</source>
        <translation>要三子才擋得住，而{opponent}只有兩子。現在連六吧。</translation>
    </message>
    <message>
        <source>You have won.</source>
        <translation>你贏了。</translation>
    </message>
    <message>
        <source>Better than a defence: that turn wins.</source>
        <translation>比防守更好：這一手能贏。</translation>
    </message>
    <message>
        <source>You have stopped {opponent}&apos;s attack.</source>
        <translation>你擋住了{opponent}的進攻。</translation>
    </message>
    <message>
        <source>You left a four open</source>
        <translation>你漏擋了一個四</translation>
    </message>
    <message>
        <source>Now {opponent} wins in {turns}.</source>
        <translation>現在{opponent}可在 {turns} 手內獲勝。</translation>
    </message>
    <message>
        <source>{opponent} blocks with {answer}, and the danger is still there.</source>
        <translation>{opponent}用 {answer} 擋住，危險依然存在。</translation>
    </message>
    <message>
        <source>{opponent} answers {answer}, and your attack is over.</source>
        <translation>{opponent}應以 {answer}，你的攻勢到此為止。</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>還差一點</translation>
    </message>
    <message>
        <source>That might work, but there is a clearer way. It costs you nothing.</source>
        <translation>這樣也許可行，但還有更清楚的下法。這次不算你錯。</translation>
    </message>
    <message>
        <source>Hard to say</source>
        <translation>不好說</translation>
    </message>
    <message>
        <source>Stop a win in {turns} or more</source>
        <translation>擋下 {turns} 手以上的勝法</translation>
    </message>
    <message>
        <source>Stop a win in {turns}</source>
        <translation>擋下 {turns} 手勝</translation>
    </message>
    <message>
        <source>Win in {turns} or more</source>
        <translation>{turns} 手以上勝</translation>
    </message>
    <message>
        <source>Win in {turns}</source>
        <translation>{turns} 手勝</translation>
    </message>
    <message>
        <source>Force a win, and play it out to the six.</source>
        <translation>找出必勝下法，一直下到連成六子。</translation>
    </message>
    <message>
        <source>You missed this one before. Play the win out to the six.</source>
        <translation>這一題你之前沒答對。請一直下到連成六子。</translation>
    </message>
    <message>
        <source>Your opponent is ready to keep you blocking, turn after turn, until you cannot keep up. Stop the attack before it starts.</source>
        <translation>對方正準備一手接一手地逼你防守，直到你擋不過來。請在進攻開始之前把它化解。</translation>
    </message>
    <message>
        <source>Make your opponent block with both stones, turn after turn, until two are not enough. The turn that makes six counts too.</source>
        <translation>每一手都讓對方用兩子來擋，直到兩子不夠用。連六的那一手也算在內。</translation>
    </message>
    <message>
        <source>Make threats that take three stones to block. Then make six in a row.</source>
        <translation>做出要三子才擋得住的迫著，然後連成六子。</translation>
    </message>
    <message>
        <source>The attack runs out</source>
        <translation>攻勢斷了</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解出來了</translation>
    </message>
    <message>
        <source>That only gains time</source>
        <translation>這只是拖延</translation>
    </message>
    <message>
        <source>{opponent} makes six with {answer}.</source>
        <translation>{opponent}下 {answer} 連成六子。</translation>
    </message>
    <message>
        <source>{opponent} answers {answer}. Go on.</source>
        <translation>{opponent}應以 {answer}。請繼續。</translation>
    </message>
    <message>
        <source>{opponent} answers {answer}. Now win in {turns}.</source>
        <translation>{opponent}應以 {answer}。請在 {turns} 手內獲勝。</translation>
    </message>
    <message>
        <source>That wins too, but more slowly</source>
        <translation>這樣也能贏，只是慢一些</translation>
    </message>
    <message>
        <source>That wins</source>
        <translation>這樣能贏</translation>
    </message>
    <message>
        <source>That loses</source>
        <translation>這樣會輸</translation>
    </message>
</context>
<context>
    <name>PracticeView</name>
    <message>
        <source>No drills are due</source>
        <translation>目前沒有要複習的題</translation>
    </message>
    <message>
        <source>The wins and defences that you miss in your games come back here, with the puzzles that you missed. The better you know one, the longer it stays away.</source>
        <translation>你在對局中錯過的勝法和防守，以及做錯的題，都會在這裡再次出現。掌握得越好，間隔就越長。</translation>
    </message>
    <message>
        <source>{title} ({done} of {count} done)</source>
        <translation>{title}（已完成 {done}/{count}）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Another line</source>
        <translation>換一條變化</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>前往詰棋</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>電腦正在思考…</translation>
    </message>
    <message>
        <source>Place two stones.</source>
        <translation>請下兩子。</translation>
    </message>
    <message>
        <source>Place one stone.</source>
        <translation>請下一子。</translation>
    </message>
    <message>
        <source>The ring marks a stone of one solution.</source>
        <translation>圓圈標出了一種解法中的一子。</translation>
    </message>
    <message>
        <source>The computer plays.</source>
        <translation>電腦正在落子。</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>你的對局在等你</translation>
    </message>
    <message>
        <source>{done} of {count} done. Your game is waiting.</source>
        <translation>已完成 {done}/{count}。你的對局已暫停。</translation>
    </message>
    <message>
        <source>Hint: {points}</source>
        <translation>提示：{points}</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Your progress</source>
        <translation>你的進步</translation>
    </message>
    <message>
        <source>Commonest faults</source>
        <translation>最常見的失誤</translation>
    </message>
    <message>
        <source>Results by level</source>
        <translation>各級別戰績</translation>
    </message>
    <message>
        <source>Play level {number}, your best match</source>
        <translation>挑戰最適合你的 {number} 級</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>你的等級分：{rating}</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>還沒有等級分</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>{number} 級</translation>
    </message>
    <message>
        <source>Graph of your rating</source>
        <translation>等級分走勢圖</translation>
    </message>
    <message>
        <source>Finish a game against a level without help to get one.</source>
        <translation>不借助協助與電腦下完一局，就會有等級分。</translation>
    </message>
    <message>
        <source>Graph of your accuracy</source>
        <translation>你的準確率曲線</translation>
    </message>
    <message>
        <source>Accuracy says how close your turns come to the best ones.</source>
        <translation>準確率表示你的下法與最佳下法有多接近。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>受助獲勝</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等級分</translation>
    </message>
    <message>
        <source>Only games without help count for your rating. Help means Undo, a hint, hurrying the computer, or a change of options in mid-game. A game that is already lost when you take help still counts as lost.</source>
        <translation>只有不借助幫助的對局才計入等級分。悔棋、提示、催電腦落子或中途更改選項都算幫助。借助幫助時已是必敗的對局仍然算輸。</translation>
    </message>
    <message>
        <source>Your accuracy: {share}%</source>
        <translation>你的準確率：{share}%</translation>
    </message>
    <message>
        <source>No accuracy yet</source>
        <translation>還沒有準確率</translation>
    </message>
    <message>
        <source>Games reviewed: {done}.</source>
        <translation>已覆盤 {done} 局。</translation>
    </message>
    <message>
        <source>Games reviewed: {done}. Waiting until your game is over: {left}.</source>
        <translation>已覆盤 {done} 局。另有 {left} 局等本局結束後再覆盤。</translation>
    </message>
    <message>
        <source>Games reviewed: {done}. Reviewing {left} more…</source>
        <translation>已覆盤 {done} 局。正在覆盤其餘 {left} 局…</translation>
    </message>
    <message>
        <source>Finish a few games, and this shows what goes wrong most often.</source>
        <translation>下完幾局後，這裡會顯示你最常犯的失誤。</translation>
    </message>
    <message>
        <source>No faults found so far.</source>
        <translation>目前沒有發現失誤。</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>檔案類型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Reading {name}…</source>
        <translation>正在讀取 {name}…</translation>
    </message>
</context>
<context>
    <name>RemoteGame</name>
    <message>
        <source>Friend</source>
        <translation>朋友</translation>
    </message>
</context>
<context>
    <name>ReviewStarter</name>
    <message>
        <source>Review the game</source>
        <translation>覆盤本局</translation>
    </message>
    <message>
        <source>See where it was won and lost</source>
        <translation>看看勝負在哪裡決定</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在覆盤…</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>正在細化…</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>覆盤進度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Your friends</source>
        <translation>你的朋友</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再下一局</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Some are open in another window.</source>
        <translation>有些朋友在另一個視窗中。</translation>
    </message>
    <message>
        <source>{name} (online)</source>
        <translation>{name}（線上）</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>繼續對局</translation>
    </message>
    <message>
        <source>“Play again” needs no code, and uses the choices below.</source>
        <translation>「再下一局」不需要邀請碼，並採用下面的設定。</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>移除{name}？</translation>
    </message>
    <message>
        <source>Your games are kept, but the score and the chat are not. An unfinished game can never go on, and a new one needs a new code.</source>
        <translation>對局會保留，但比分和聊天不會。未下完的對局無法再繼續，再下新的一局需要新的邀請碼。</translation>
    </message>
</context>
<context>
    <name>Running</name>
    <message>
        <source>Changing the language now ends the invitation.</source>
        <translation>現在變更語言會結束這次邀請。</translation>
    </message>
    <message>
        <source>If you cancel, the language changes at the next start.</source>
        <translation>如果取消，語言將在下次啟動時變更。</translation>
    </message>
    <message>
        <source>Change it now</source>
        <translation>立即變更</translation>
    </message>
</context>
<context>
    <name>SaveCommands</name>
    <message>
        <source>{name} has changed since it was opened here.</source>
        <translation>{name} 在此處開啟後已被變更。</translation>
    </message>
    <message>
        <source>Another window or program has written to it.</source>
        <translation>另一個視窗或程式寫入過該檔案。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>以其他名稱儲存…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>SGF, with variations and comments</source>
        <translation>SGF（含變化和註解）</translation>
    </message>
    <message>
        <source>Contest record</source>
        <translation>競賽棋譜</translation>
    </message>
    <message>
        <source>Little Golem SGF</source>
        <translation>Little Golem SGF</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>純文字</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>儲存棋譜</translation>
    </message>
    <message>
        <source>This format cannot hold: {things}.</source>
        <translation>此格式無法儲存：{things}。</translation>
    </message>
    <message>
        <source>The game in the window keeps them, and SGF holds everything.</source>
        <translation>視窗中的對局仍會保留這些內容；SGF 可以儲存全部內容。</translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation>略過這些並儲存</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 圖片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 向量圖</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>匯出圖片</translation>
    </message>
    <message>
        <source>The picture could not be saved.</source>
        <translation>無法儲存圖片。</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已儲存 {name}</translation>
    </message>
    <message>
        <source>The game could not be copied.</source>
        <translation>無法複製對局。</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>要儲存對 {name} 的變更嗎？</translation>
    </message>
    <message>
        <source>Leave the game in progress?</source>
        <translation>要離開進行中的對局嗎？</translation>
    </message>
    <message>
        <source>This game could not be kept. Save it somewhere else?</source>
        <translation>無法保留本局。要另存到別處嗎？</translation>
    </message>
    <message>
        <source>You can finish it later, from File ▸ Your games.</source>
        <translation>之後可在「檔案 ▸ 我的對局」中把它下完。</translation>
    </message>
    <message>
        <source>Put it aside</source>
        <translation>先放一放</translation>
    </message>
    <message>
        <source>It stays rated. If it is already lost, it counts as a loss until then.</source>
        <translation>它仍計入等級分。如果已是必敗，下完之前先算輸。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不要儲存</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>No stones to copy</source>
        <translation>沒有可複製的棋子</translation>
    </message>
    <message>
        <source>its {count:,} games</source>
        <translation>其中的 {count:,} 局棋</translation>
    </message>
    <message>
        <source>Saving over {name} would lose: {things}.</source>
        <translation>覆寫 {name} 會遺失：{things}。</translation>
    </message>
    <message>
        <source>To keep that, cancel and use File ▸ Save as with another name.</source>
        <translation>若要保留，請取消，再用「檔案 ▸ 另存新檔」換一個名稱。</translation>
    </message>
    <message>
        <source>Your game is still here, and no file was changed.</source>
        <translation>你的對局還在，也沒有任何檔案被變更。</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>無法儲存棋譜。</translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message>
        <source>That game was already lost, so it counts as a loss</source>
        <translation>那局棋已是必敗，所以算輸</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>It gives this variation up.</source>
        <translation>它在這個變化中認輸了。</translation>
    </message>
</context>
<context>
    <name>SetUpView</name>
    <message>
        <source>Who plays</source>
        <translation>由誰來下</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>你執黑</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>你執白</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>雙人對弈</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Find a forced win</source>
        <translation>尋找必勝下法</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>從這裡開始下</translation>
    </message>
    <message>
        <source>Choose a colour and click points; a right-click places the other colour. Click a stone to lift it.</source>
        <translation>選好顏色後按一下交叉點，右鍵擺放另一種顏色。按一下棋子可將其拿起。</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>擺設盤面</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盤</translation>
    </message>
    <message>
        <source>{black} black, {white} white</source>
        <translation>黑 {black} 子，白 {white} 子</translation>
    </message>
    <message>
        <source>Add one black stone.</source>
        <translation>請再擺一顆黑子。</translation>
    </message>
    <message>
        <source>Add {count} black stones.</source>
        <translation>請再擺 {count} 顆黑子。</translation>
    </message>
    <message>
        <source>Add one white stone.</source>
        <translation>請再擺一顆白子。</translation>
    </message>
    <message>
        <source>Add {count} white stones.</source>
        <translation>請再擺 {count} 顆白子。</translation>
    </message>
    <message>
        <source>This game is already over. Lift a stone.</source>
        <translation>此盤面已經終局。請拿起一子。</translation>
    </message>
    <message>
        <source>{color} to play one stone.</source>
        <translation>輪到{color}下一子。</translation>
    </message>
    <message>
        <source>{color} to play two stones.</source>
        <translation>輪到{color}下兩子。</translation>
    </message>
</context>
<context>
    <name>SixPrompt</name>
    <message>
        <source>Think again</source>
        <translation>再想想</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>仍然這樣下</translation>
    </message>
    <message>
        <source>After {point}, {color} can make six. Block on a cross instead.</source>
        <translation>下 {point} 之後，{color}就能連六。請改下在打叉處擋住。</translation>
    </message>
    <message>
        <source>Watch out!</source>
        <translation>小心！</translation>
    </message>
</context>
<context>
    <name>Sparring</name>
    <message>
        <source>Practise as Black</source>
        <translation>執黑練習</translation>
    </message>
    <message>
        <source>Practise as White</source>
        <translation>執白練習</translation>
    </message>
    <message>
        <source>Lines played to the end without a slip: {count}</source>
        <translation>無失誤走完的變化：{count} 條</translation>
    </message>
    <message>
        <source>Play a sound turn, and the other side answers as the collection or the book does.</source>
        <translation>請下一手可靠的棋，對方會按棋譜集或開局庫來應。</translation>
    </message>
    <message>
        <source>Practise this opening</source>
        <translation>練習這個開局</translation>
    </message>
    <message>
        <source>A sound turn</source>
        <translation>可靠的一手</translation>
    </message>
    <message>
        <source>This position was lost already, whatever you played.</source>
        <translation>這個局面本來就已經輸了，怎麼下都一樣。</translation>
    </message>
    <message>
        <source>The line ends here</source>
        <translation>這條變化到此為止</translation>
    </message>
    <message>
        <source>A playable turn</source>
        <translation>可行的一手</translation>
    </message>
    <message>
        <source>No reply to it is known, so the line ends here.</source>
        <translation>沒有已知的應法，這條變化到此為止。</translation>
    </message>
    <message>
        <source>{color} answers {turn}. Games that went this way: {games:,}.</source>
        <translation>{color}應以 {turn}。這樣下的有 {games:,} 局。</translation>
    </message>
    <message>
        <source>{color} answers {turn}, from the book.</source>
        <translation>{color}按開局庫應以 {turn}。</translation>
    </message>
    <message>
        <source>Now {color} can force a win. Better: {turns}.</source>
        <translation>現在{color}有必勝。更好的下法：{turns}。</translation>
    </message>
    <message>
        <source>Your chances fall from {before}% to {now}%. Better: {turns}.</source>
        <translation>你的勝率從 {before}% 降到 {now}%。更好的下法：{turns}。</translation>
    </message>
    <message>
        <source>That leaves the sound turns</source>
        <translation>這一手偏離了可靠的下法</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>End of the record: {result}</source>
        <translation>棋譜結束：{result}</translation>
    </message>
    <message>
        <source>Turn {number} of {count}</source>
        <translation>第 {number} 手，共 {count} 手</translation>
    </message>
    <message>
        <source>Paused. {color} to play: {stones}</source>
        <translation>已暫停。輪到{color}：{stones}</translation>
    </message>
    <message>
        <source>The computer is thinking… ({color}, {stones})</source>
        <translation>電腦正在思考…（{color}，{stones}）</translation>
    </message>
    <message>
        <source>The coach goes over your turn with you. Next: {color}, {stones}</source>
        <translation>教練正和你一起檢查這一手。接下來：{color}，{stones}</translation>
    </message>
    <message>
        <source>The computer could not play. “Play now” asks it again.</source>
        <translation>電腦無法落子。按「立即落子」可再試一次。</translation>
    </message>
    <message>
        <source>{color} to play: {stones}</source>
        <translation>輪到{color}：{stones}</translation>
    </message>
    <message>
        <source>Your turn ({color}): {stones}</source>
        <translation>輪到你（{color}）：{stones}</translation>
    </message>
    <message>
        <source>1 more stone to place</source>
        <translation>還要下 1 子</translation>
    </message>
    <message>
        <source>1 stone to place</source>
        <translation>要下 1 子</translation>
    </message>
    <message>
        <source>2 stones to place</source>
        <translation>要下 2 子</translation>
    </message>
    <message>
        <source>A draw by agreement.</source>
        <translation>雙方同意和局。</translation>
    </message>
    <message>
        <source>A draw: the board is full.</source>
        <translation>和局：棋盤已下滿。</translation>
    </message>
    <message>
        <source>{winner} wins with {line}.</source>
        <translation>{winner}{line}獲勝。</translation>
    </message>
    <message>
        <source>{loser} resigned.</source>
        <translation>{loser}認輸了。</translation>
    </message>
    <message>
        <source>{loser} ran out of time.</source>
        <translation>{loser}超時了。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>{winner} won.</source>
        <translation>{winner}獲勝。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Your friend won.</source>
        <translation>朋友贏了。</translation>
    </message>
    <message>
        <source>The computer won.</source>
        <translation>電腦贏了。</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>不計時</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>超快棋</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>快棋</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>中速棋</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>慢棋</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>{name}: {minutes:g} min, and {seconds:g} s a turn</source>
        <translation>{name}：{minutes:g} 分鐘，每手加 {seconds:g} 秒</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Play now</source>
        <translation>立即落子</translation>
    </message>
    <message>
        <source>Make the computer play at once</source>
        <translation>讓電腦馬上落子</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>計等級分</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>不計等級分</translation>
    </message>
    <message>
        <source>A game is rated if you play a level on the empty 19×19 board, with no help.</source>
        <translation>從空的 19×19 棋盤開始與某個級別對弈，且不借助幫助，才計入等級分。</translation>
    </message>
    <message>
        <source>Your friend is waiting, and your clock is running!</source>
        <translation>朋友在等你，你的棋鐘正在走！</translation>
    </message>
</context>
<context>
    <name>Stream</name>
    <message>
        <source>Puzzle of the day (done)</source>
        <translation>每日一題（已完成）</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一題</translation>
    </message>
    <message>
        <source>Your drills ({count} due)</source>
        <translation>你的複習題（{count} 題待做）</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>你的複習題</translation>
    </message>
    <message>
        <source>Puzzles for your rating</source>
        <translation>依等級分出題</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}. This puzzle: {puzzle}.</source>
        <translation>你的解題等級分：{rating}。本題：{puzzle}。</translation>
    </message>
    <message>
        <source>Days in a row: {count}</source>
        <translation>連續天數：{count}</translation>
    </message>
    <message>
        <source>The next is due tomorrow.</source>
        <translation>下一題在明天。</translation>
    </message>
    <message>
        <source>The next is due in {days} days.</source>
        <translation>下一題在 {days} 天後。</translation>
    </message>
    <message>
        <source>This comes back tomorrow.</source>
        <translation>這道題明天會再出現。</translation>
    </message>
    <message>
        <source>This comes back in {days} days.</source>
        <translation>這道題 {days} 天後會再出現。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{color} played {points}. {status}</source>
        <translation>{color}下了 {points}。{status}</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Game controls</source>
        <translation>對局控制</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>How well the computer plays</source>
        <translation>電腦的棋力</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>教學與詰棋</translation>
    </message>
</context>
<context>
    <name>TurnCard</name>
    <message>
        <source>Summary</source>
        <translation>總結</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>示範</translation>
    </message>
    <message>
        <source>Step through the win</source>
        <translation>逐手示範勝法</translation>
    </message>
    <message>
        <source>Add to the record</source>
        <translation>寫入棋譜</translation>
    </message>
    <message>
        <source>Write the review into the game as comments and variations, to save with it</source>
        <translation>把覆盤寫成註解和變化，隨棋譜一起儲存</translation>
    </message>
    <message>
        <source>Review this line</source>
        <translation>覆盤此變化</translation>
    </message>
    <message>
        <source>Look for a better turn yourself</source>
        <translation>自己找找更好的下法</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>從失誤中學習</translation>
    </message>
    <message>
        <source>Long wins too</source>
        <translation>包括較長的勝法</translation>
    </message>
    <message>
        <source>Also count forced wins that this level would not find</source>
        <translation>把這個級別看不出的必勝下法也算進來</translation>
    </message>
    <message>
        <source>Accuracy: {shares}</source>
        <translation>準確率：{shares}</translation>
    </message>
    <message>
        <source>The review is ready</source>
        <translation>覆盤已完成</translation>
    </message>
    <message>
        <source>The turning points:</source>
        <translation>局勢的轉折點：</translation>
    </message>
    <message>
        <source>No mistakes found.</source>
        <translation>沒有發現失誤。</translation>
    </message>
    <message>
        <source>Turn {number}, {side}: {judgement}</source>
        <translation>第 {number} 手，{side}：{judgement}</translation>
    </message>
    <message>
        <source>As hinted</source>
        <translation>照提示</translation>
    </message>
    <message>
        <source>{turn}: {judgement}</source>
        <translation>{turn}：{judgement}</translation>
    </message>
    <message>
        <source>{verdict} (still checking)</source>
        <translation>{verdict}（仍在核對）</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>對局開始</translation>
    </message>
</context>
<context>
    <name>TurnControls</name>
    <message>
        <source>Start of the game</source>
        <translation>對局開始</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Latest turn</source>
        <translation>最新一手</translation>
    </message>
    <message>
        <source>Back to the main line</source>
        <translation>回到主線</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>旋轉棋盤</translation>
    </message>
    <message>
        <source>Mark points</source>
        <translation>標記交叉點</translation>
    </message>
    <message>
        <source>More for this turn</source>
        <translation>這一手的更多操作</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>設為主線</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>寫註解</translation>
    </message>
    <message>
        <source>Copy the turns up to here</source>
        <translation>複製到此為止的各手</translation>
    </message>
    <message>
        <source>Play on as Black</source>
        <translation>執黑繼續下</translation>
    </message>
    <message>
        <source>Play on as White</source>
        <translation>執白繼續下</translation>
    </message>
    <message>
        <source>Delete from here…</source>
        <translation>從這裡刪除…</translation>
    </message>
    <message>
        <source>Delete the turn {turn}?</source>
        <translation>要刪除 {turn} 這一手嗎？</translation>
    </message>
    <message>
        <source>Every turn and comment after it goes too. This cannot be undone.</source>
        <translation>其後的每一手和註解也會刪除，且無法復原。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>TurnTree</name>
    <message>
        <source>Turns</source>
        <translation>棋譜</translation>
    </message>
</context>
<context>
    <name>VariationPrompt</name>
    <message>
        <source>Go on with the game</source>
        <translation>繼續這局</translation>
    </message>
    <message>
        <source>The stones that you then place belong to the game itself</source>
        <translation>之後落下的棋子屬於這局棋本身</translation>
    </message>
    <message>
        <source>This is a variation</source>
        <translation>這是一個變化</translation>
    </message>
    <message>
        <source>This game is unfinished</source>
        <translation>這局棋還沒下完</translation>
    </message>
</context>
<context>
    <name>WaitPrompt</name>
    <message>
        <source>Back to the game</source>
        <translation>返回對局</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>繼續對局</translation>
    </message>
    <message>
        <source>You are looking at an earlier turn</source>
        <translation>你正在看之前的著手</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>你的對局在等你</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Take the first lesson</source>
        <translation>先上第一課</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>跟教練一起下</translation>
    </message>
    <message>
        <source>Play on your own</source>
        <translation>自己下一局</translation>
    </message>
    <message>
        <source>Welcome to Connect6</source>
        <translation>歡迎來下六子棋</translation>
    </message>
    <message>
        <source>Get six in a row. Black starts with one stone, and after that every turn is two.</source>
        <translation>連成六子即勝。黑方先下一子，之後每手下兩子。</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>你執黑</translation>
    </message>
    <message>
        <source>Click the middle of the board to begin.</source>
        <translation>按一下棋盤中央，開始對局。</translation>
    </message>
</context>
<context>
    <name>WinView</name>
    <message>
        <source>Turns of the forced win</source>
        <translation>必勝下法的各手</translation>
    </message>
    <message>
        <source>Choose a turn to go back to it</source>
        <translation>選擇一手即可退回該處</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Add to the record</source>
        <translation>寫入棋譜</translation>
    </message>
    <message>
        <source>Keep this win in the game as a variation, to save with it</source>
        <translation>把這個勝法作為變化寫入棋譜，隨棋譜一起儲存</translation>
    </message>
    <message>
        <source>Look longer ({time})</source>
        <translation>再找久一些（{time}）</translation>
    </message>
    <message>
        <source>Best defence</source>
        <translation>最強防守</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Back to the set-up</source>
        <translation>返回擺棋</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回對局</translation>
    </message>
    <message>
        <source>Nothing that you try here changes your game.</source>
        <translation>在這裡試下不會更動你的對局。</translation>
    </message>
    <message>
        <source>Place two stones.</source>
        <translation>請下兩子。</translation>
    </message>
    <message>
        <source>Place one stone.</source>
        <translation>請下一子。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>can&apos;t block it all</source>
        <translation>擋不完</translation>
    </message>
    <message>
        <source>defends</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>prepares the attack</source>
        <translation>準備進攻</translation>
    </message>
    <message>
        <source>takes one stone to block</source>
        <translation>要一子來擋</translation>
    </message>
    <message>
        <source>takes both stones to block</source>
        <translation>要兩子來擋</translation>
    </message>
    <message>
        <source>too much to block</source>
        <translation>擋不住</translation>
    </message>
    <message>
        <source>{count} seconds</source>
        <translation>{count} 秒</translation>
    </message>
    <message>
        <source>{count} minutes</source>
        <translation>{count} 分鐘</translation>
    </message>
    <message>
        <source>Looking for a forced win for {color}…</source>
        <translation>正在為{color}尋找必勝…</translation>
    </message>
    <message>
        <source>It is {color}&apos;s turn. The search takes {time} at most.</source>
        <translation>輪到{color}。搜尋最多用時 {time}。</translation>
    </message>
    <message>
        <source>No forced win found for {color}</source>
        <translation>沒有找到{color}的必勝</translation>
    </message>
    <message>
        <source>Checking the proof…</source>
        <translation>正在檢驗證明…</translation>
    </message>
    <message>
        <source>Every defence must have its answer.</source>
        <translation>每一種防守都必須有應對。</translation>
    </message>
    <message>
        <source>A certain draw</source>
        <translation>必為和棋</translation>
    </message>
    <message>
        <source>Nobody can make six any more.</source>
        <translation>雙方都已無法連成六子。</translation>
    </message>
    <message>
        <source>Nothing turned up in {time} for either side. There may still be a win.</source>
        <translation>用時 {time}，雙方都沒有找到必勝，但仍可能存在。</translation>
    </message>
    <message>
        <source>{attacker} wins in {turns}</source>
        <translation>{attacker} {turns} 手勝</translation>
    </message>
    <message>
        <source>{attacker} has {line}</source>
        <translation>{attacker}已{line}</translation>
    </message>
    <message>
        <source>Go back to try another defence.</source>
        <translation>後退可嘗試別的防守。</translation>
    </message>
    <message>
        <source>Working out the answer to {defence}…</source>
        <translation>正在計算如何應對 {defence}…</translation>
    </message>
    <message>
        <source>Working out the best defence…</source>
        <translation>正在計算最強防守…</translation>
    </message>
    <message>
        <source>That one takes too long to work out. Try another defence.</source>
        <translation>這種防法算起來太久了。換一種試試。</translation>
    </message>
    <message>
        <source>{attacker} to play. Can you see the turn? “Next turn” shows it.</source>
        <translation>輪到{attacker}。你看得出該怎麼下嗎？按「下一手」揭曉。</translation>
    </message>
    <message>
        <source>Place {defender}&apos;s second stone.</source>
        <translation>請下{defender}的第二子。</translation>
    </message>
    <message>
        <source>There is no threat yet, but nothing stops what is coming.</source>
        <translation>現在還沒有迫著，但接下來的進攻已經擋不住了。</translation>
    </message>
    <message>
        <source>Try any defence on the board, or see the best.</source>
        <translation>可在棋盤上試任何防守，或查看最強防守。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>players</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>賽事</translation>
    </message>
    <message>
        <source>the place</source>
        <translation>地點</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>how the game ended</source>
        <translation>終局方式</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>line breaks in names</source>
        <translation>名稱中的換行</translation>
    </message>
    <message>
        <source>some brackets in names, which become full-width ones</source>
        <translation>名稱中的部分括號（會變為全形）</translation>
    </message>
    <message>
        <source>the set-up position, whose stones are written as turns</source>
        <translation>擺設的盤面（其棋子會寫成著手）</translation>
    </message>
    <message>
        <source>evaluations (MARK)</source>
        <translation>評估值（MARK）</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>the text outside its games</source>
        <translation>棋譜之外的文字</translation>
    </message>
    <message>
        <source>its original bytes, whose encoding was guessed</source>
        <translation>原始位元組（其編碼是猜測的）</translation>
    </message>
    <message>
        <source>a stone that was placed after the six</source>
        <translation>連成六子之後多下的一子</translation>
    </message>
    <message>
        <source>the parts that could not be read for certain</source>
        <translation>無法確切讀出的部分</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空點</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>無結果</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>黑勝</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>白勝</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>溫和</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休閒</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>穩健</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>進取</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>敏銳</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>強手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>Level {number} · {name}</source>
        <translation>{number} 級 · {name}</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>簡體中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁體中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese (Shift-JIS)</source>
        <translation>日文（Shift-JIS）</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>韓文（EUC-KR）</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>西歐（Windows-1252）</translation>
    </message>
    <message>
        <source>six in a row</source>
        <translation>連成六子</translation>
    </message>
    <message>
        <source>seven in a row</source>
        <translation>連成七子</translation>
    </message>
    <message>
        <source>eight in a row</source>
        <translation>連成八子</translation>
    </message>
    <message>
        <source>nine in a row</source>
        <translation>連成九子</translation>
    </message>
    <message>
        <source>{count} in a row</source>
        <translation>連成 {count} 子</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>the clocks</source>
        <translation>計時</translation>
    </message>
    <message>
        <source>the property {name}</source>
        <translation>屬性 {name}</translation>
    </message>
    <message>
        <source>No such file or folder</source>
        <translation>檔案或資料夾不存在</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>沒有權限</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁碟空間不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>磁碟是唯讀的</translation>
    </message>
</context>
<context>
    <name>_Rows</name>
    <message>
        <source>{count:,} more…</source>
        <translation>還有 {count:,} 個…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>last chance</source>
        <translation>最後機會</translation>
    </message>
    <message>
        <source>As hinted</source>
        <translation>照提示</translation>
    </message>
</context>
</TS>
