<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>{side} can make six now.</source>
        <translation>{side}现在就能连六。</translation>
    </message>
    <message>
        <source>{side} can make six next turn.</source>
        <translation>{side}下一手就能连六。</translation>
    </message>
    <message>
        <source>It takes three stones to block, and a turn has only two.</source>
        <translation>要三子才挡得住，而一手只有两子。</translation>
    </message>
    <message>
        <source>One stone is not enough to block it.</source>
        <translation>一子挡不住。</translation>
    </message>
    <message>
        <source>One stone blocks it: {blocks}.</source>
        <translation>一子就能挡住：{blocks}。</translation>
    </message>
    <message>
        <source>It takes both stones to block, such as {blocks}.</source>
        <translation>两子都得用来挡，例如 {blocks}。</translation>
    </message>
    <message>
        <source>It takes both stones to block: {blocks}.</source>
        <translation>两子都得用来挡：{blocks}。</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或 </translation>
    </message>
    <message>
        <source>Makes six</source>
        <translation>连六</translation>
    </message>
    <message>
        <source>Wins in {turns}</source>
        <translation>{turns} 手胜</translation>
    </message>
    <message>
        <source>Loses in {turns}</source>
        <translation>{turns} 手负</translation>
    </message>
    <message>
        <source>Almost surely winning</source>
        <translation>几乎必胜</translation>
    </message>
    <message>
        <source>Almost surely losing</source>
        <translation>几乎必败</translation>
    </message>
    <message>
        <source>{side} can force a win in {turns}.</source>
        <translation>{side}有 {turns} 手必胜的下法。</translation>
    </message>
    <message>
        <source>{other} can force a win in {turns}.</source>
        <translation>{other}有 {turns} 手必胜的下法。</translation>
    </message>
    <message>
        <source>It looks lost. This is the best try.</source>
        <translation>看来要输了。这是最值得一试的下法。</translation>
    </message>
    <message>
        <source>The book has turns for {color}: see Openings</source>
        <translation>开局库有{color}的着法，见“开局”</translation>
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
        <translation>错过连六</translation>
    </message>
    <message>
        <source>Failed to block</source>
        <translation>没挡住</translation>
    </message>
    <message>
        <source>Wasted stone</source>
        <translation>废子</translation>
    </message>
    <message>
        <source>Three left open</source>
        <translation>漏挡三</translation>
    </message>
    <message>
        <source>Gave up the attack</source>
        <translation>放弃攻势</translation>
    </message>
    <message>
        <source>Empty threat</source>
        <translation>无用的迫着</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>最后机会</translation>
    </message>
    <message>
        <source>From here on, the game slipped away.</source>
        <translation>形势从这里开始下滑。</translation>
    </message>
    <message>
        <source>This was the last real chance.</source>
        <translation>这是最后一次真正的机会。</translation>
    </message>
    <message>
        <source>The game slipped away at turn {number}.</source>
        <translation>形势从第 {number} 手开始下滑。</translation>
    </message>
    <message>
        <source>{best} would have blocked it, and held out longer.</source>
        <translation>下 {best} 本可以挡住，撑得更久。</translation>
    </message>
    <message>
        <source>{best} would have blocked it.</source>
        <translation>下 {best} 本可以挡住。</translation>
    </message>
    <message>
        <source>{other} can now force a win instead.</source>
        <translation>现在反而是{other}有必胜下法了。</translation>
    </message>
    <message>
        <source>{best} would have kept the game open.</source>
        <translation>下 {best} 的话，胜负还未可知。</translation>
    </message>
    <message>
        <source>That completes the line.</source>
        <translation>这一手连成了。</translation>
    </message>
    <message>
        <source>{side} can force a win from here, whatever the defence.</source>
        <translation>从这里起，无论对方怎么防，{side}都能取胜。</translation>
    </message>
    <message>
        <source>Nothing helps any more. {other} can force a win in {turns}.</source>
        <translation>已经无计可施。{other}可以 {turns} 手必胜。</translation>
    </message>
    <message>
        <source>{side} had to block.</source>
        <translation>{side}非挡不可。</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>错失胜机</translation>
    </message>
    <message>
        <source>Lets {color} win</source>
        <translation>让{color}获胜</translation>
    </message>
    <message>
        <source>Two left open</source>
        <translation>漏挡二</translation>
    </message>
    <message>
        <source>Missed a three</source>
        <translation>错过做三</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Wins the game</source>
        <translation>制胜</translation>
    </message>
    <message>
        <source>Set opening</source>
        <translation>指定开局</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>败局已定</translation>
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
        <translation>现在{other}可以从标出的三发起进攻。</translation>
    </message>
    <message>
        <source>{other} can now build on the marked two.</source>
        <translation>现在{other}可以从标出的二继续发展。</translation>
    </message>
    <message>
        <source>{other} can then attack from a three that was left open.</source>
        <translation>之后{other}可以从没挡住的三发起进攻。</translation>
    </message>
    <message>
        <source>{other} can then build on a two that was left open.</source>
        <translation>之后{other}可以从没挡住的二继续发展。</translation>
    </message>
    <message>
        <source>{side} could have made six.</source>
        <translation>{side}本可以连六。</translation>
    </message>
    <message>
        <source>{other} can still make six.</source>
        <translation>{other}仍然能连六。</translation>
    </message>
    <message>
        <source>{side} had a forced win in {best_turns} turns.</source>
        <translation>{side}本来有 {best_turns} 手必胜的下法。</translation>
    </message>
    <message>
        <source>{other} can now force a win in {turns} turns.</source>
        <translation>现在{other}可以 {turns} 手必胜。</translation>
    </message>
    <message>
        <source>No line is built or blocked by {points}.</source>
        <translation>{points} 既没有做棋，也没有防守。</translation>
    </message>
    <message>
        <source>{side} could have kept attacking.</source>
        <translation>{side}本可以保持攻势。</translation>
    </message>
    <message>
        <source>{other} can simply block, and the four gains nothing.</source>
        <translation>{other}挡住即可，这个四一无所获。</translation>
    </message>
    <message>
        <source>{side} could have built more lines of three.</source>
        <translation>{side}本可以做出更多的三。</translation>
    </message>
    <message>
        <source>There was a clearly stronger turn.</source>
        <translation>当时有明显更强的下法。</translation>
    </message>
    <message>
        <source>{side} missed a six</source>
        <translation>{side}错过了连六</translation>
    </message>
    <message>
        <source>{side} failed to block</source>
        <translation>{side}没有挡住</translation>
    </message>
    <message>
        <source>{side} missed a win</source>
        <translation>{side}错失了胜机</translation>
    </message>
    <message>
        <source>{side} allowed a winning attack</source>
        <translation>{side}让对方有了必胜的攻势</translation>
    </message>
    <message>
        <source>{side} wasted a stone</source>
        <translation>{side}下了废子</translation>
    </message>
    <message>
        <source>{side} left a three open</source>
        <translation>{side}漏挡了一个三</translation>
    </message>
    <message>
        <source>{side} gave up the attack</source>
        <translation>{side}放弃了攻势</translation>
    </message>
    <message>
        <source>{side} used up a four for nothing</source>
        <translation>{side}白白用掉了一个四</translation>
    </message>
    <message>
        <source>{side} left a two open</source>
        <translation>{side}漏挡了一个二</translation>
    </message>
    <message>
        <source>{side} missed the chance to build a three</source>
        <translation>{side}错过了做三的机会</translation>
    </message>
    <message>
        <source>{side} went wrong</source>
        <translation>{side}出现失误</translation>
    </message>
    <message>
        <source>{mistake} at turn {number}, and that decided the game.</source>
        <translation>第 {number} 手{mistake}，胜负由此而定。</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>{points} completes the line.</source>
        <translation>下 {points} 就连成了。</translation>
    </message>
    <message>
        <source>It starts with {best}.</source>
        <translation>从 {best} 开始。</translation>
    </message>
    <message>
        <source>{side} had a win with {best}.</source>
        <translation>{side}下 {best} 本可以取胜。</translation>
    </message>
    <message>
        <source>{best} would have forced a block.</source>
        <translation>下 {best} 可以逼对方防守。</translation>
    </message>
    <message>
        <source>{best} was better.</source>
        <translation>下 {best} 更好。</translation>
    </message>
    <message>
        <source>The match set this turn.</source>
        <translation>这一手由比赛指定。</translation>
    </message>
    <message>
        <source>Every other turn that was tried is clearly worse.</source>
        <translation>试过的其他下法都明显更差。</translation>
    </message>
    <message>
        <source>No better turn was found.</source>
        <translation>没有找到更好的下法。</translation>
    </message>
    <message>
        <source>You followed a hint, which did not see this far.</source>
        <translation>你是照提示下的，而提示没有算到这么远。</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Bringing your games up to date…</source>
        <translation>正在更新你的对局…</translation>
    </message>
    <message>
        <source>Some of your earlier data could not be brought up to date ({problem}). Nothing is lost, and the next start will try again.</source>
        <translation>部分旧数据未能更新（{problem}）。数据没有丢失，下次启动时会再试。</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>Your games</source>
        <translation>我的对局</translation>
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
        <translation>电脑无法判定这一手</translation>
    </message>
    <message>
        <source>It is too deep for a hint. You are on your own.</source>
        <translation>胜法太深，给不出提示，要靠你自己了。</translation>
    </message>
    <message>
        <source>There is a win here</source>
        <translation>这里有胜法</translation>
    </message>
    <message>
        <source>There is a win in {turns}</source>
        <translation>有 {turns} 手胜的下法</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>Your last game, {path}, could not be opened ({problem}).</source>
        <translation>无法打开上次的对局 {path}（{problem}）。</translation>
    </message>
    <message>
        <source>Your last game is back as you left it</source>
        <translation>已恢复上次的对局</translation>
    </message>
    <message>
        <source>Your changes are kept in File ▸ Your games</source>
        <translation>你的修改已保存在“文件 ▸ 我的对局”中</translation>
    </message>
    <message>
        <source>Your game cannot be saved automatically ({problem}). You can play on; use File ▸ Save as to keep it somewhere else.</source>
        <translation>无法自动保存对局（{problem}）。你可以继续下，并用“文件 ▸ 另存为”保存到别处。</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close this notice</source>
        <translation>关闭此通知</translation>
    </message>
</context>
<context>
    <name>BestTurns</name>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Analyse every position, for up to a minute each</source>
        <translation>分析每个局面，每个最多一分钟</translation>
    </message>
    <message>
        <source>Best turns</source>
        <translation>最佳下法</translation>
    </message>
    <message>
        <source>Show the best turns</source>
        <translation>显示最佳下法</translation>
    </message>
    <message>
        <source>Click a turn to play it</source>
        <translation>点击即可照此落子</translation>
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
        <translation>演示胜法</translation>
    </message>
    <message>
        <source>How many turns ahead the search has looked</source>
        <translation>搜索已向前看了多少手</translation>
    </message>
    <message>
        <source>Go back to where it went wrong</source>
        <translation>回到下错的地方</translation>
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
        <translation>就这样下</translation>
    </message>
    <message>
        <source>Try that turn again?</source>
        <translation>要重下这一手吗？</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Choose a point with the arrow keys or type its name, then press Enter.</source>
        <translation>用方向键选点或输入坐标，再按回车键。</translation>
    </message>
    <message>
        <source>The line that won the game.</source>
        <translation>制胜的连线。</translation>
    </message>
    <message>
        <source>A blue dot marks the latest turn.</source>
        <translation>蓝点表示最新的一手。</translation>
    </message>
    <message>
        <source>A blue ring marks the turn before.</source>
        <translation>蓝圈表示上一手。</translation>
    </message>
</context>
<context>
    <name>Calls</name>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>关闭此通知</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Go to the game</source>
        <translation>前往对局</translation>
    </message>
</context>
<context>
    <name>ChancesBar</name>
    <message>
        <source>Winning chances</source>
        <translation>胜率</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Give me a hint</source>
        <translation>给我提示</translation>
    </message>
    <message>
        <source>Your coach</source>
        <translation>你的教练</translation>
    </message>
    <message>
        <source>Let&apos;s see the answer.</source>
        <translation>看看对方怎么应。</translation>
    </message>
    <message>
        <source>I mark every four, and speak up if a turn goes badly wrong.</source>
        <translation>我会标出每一个四；你下出大错时，我会提醒你。</translation>
    </message>
    <message>
        <source>Click the middle of the board to begin.</source>
        <translation>点击棋盘中央，开始对局。</translation>
    </message>
    <message>
        <source>There is no four to block. Look for threes, on both sides.</source>
        <translation>现在没有要挡的四。留意双方的三。</translation>
    </message>
</context>
<context>
    <name>Collection</name>
    <message>
        <source>No file there ends in one of these: {endings}</source>
        <translation>那里没有以下扩展名的文件：{endings}</translation>
    </message>
    <message>
        <source>{name} holds over {count:,} files. Open a smaller folder.</source>
        <translation>{name} 中的文件超过 {count:,} 个。请打开较小的文件夹。</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment on this turn</source>
        <translation>为这一手写评注</translation>
    </message>
</context>
<context>
    <name>Computer</name>
    <message>
        <source>The {protocol} protocol has no {size}×{size} board.</source>
        <translation>{protocol} 协议不支持 {size}×{size} 棋盘。</translation>
    </message>
    <message>
        <source>{name} can only follow a game from its first turn, with nothing undone.</source>
        <translation>{name} 只能从第一手开始对弈，且不能悔棋。</translation>
    </message>
</context>
<context>
    <name>DailyReminder</name>
    <message>
        <source>Solve it</source>
        <translation>去解题</translation>
    </message>
    <message>
        <source>Days in a row: {count}</source>
        <translation>连续天数：{count}</translation>
    </message>
    <message>
        <source>Drills due: {count}</source>
        <translation>待复习：{count} 题</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日一题</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>{file} is from a newer Connect6, and is left as it is</source>
        <translation>{file} 来自更新版本的 Connect6，保持原样</translation>
    </message>
    <message>
        <source>The file with your results and progress is damaged, so a new one is begun. The old one is kept as {file}</source>
        <translation>保存战绩和进度的文件已损坏，已新建一个。旧文件保留为 {file}</translation>
    </message>
    <message>
        <source>Your results and progress cannot be kept ({problem}).</source>
        <translation>无法保存你的战绩和进度（{problem}）。</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Game details</source>
        <translation>对局信息</translation>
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
        <translation>赛事(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>地点(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>结果(&amp;R)</translation>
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
        <translation>关闭此通知</translation>
    </message>
    <message>
        <source>Some programs skip the letter I. How are these columns lettered?</source>
        <translation>有些程序会跳过字母 I。这份棋谱的列是怎样标的？</translation>
    </message>
    <message>
        <source>Game {number}: {reason}</source>
        <translation>第 {number} 局：{reason}</translation>
    </message>
    <message>
        <source>And {count:,} more.</source>
        <translation>另有 {count:,} 处。</translation>
    </message>
    <message>
        <source>Please check this record</source>
        <translation>请核对这份棋谱</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>Find the win that you missed</source>
        <translation>找出你错过的胜法</translation>
    </message>
    <message>
        <source>You could win here. Play it out to the six.</source>
        <translation>你在这里本可以获胜。请一直下到连成六子。</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>找出防守的下法</translation>
    </message>
    <message>
        <source>In your game, {played} let your opponent win in {turns}. Stop that.</source>
        <translation>实战中，{played} 让对手有了 {turns} 手胜。这次请防住。</translation>
    </message>
    <message>
        <source>Find a better turn</source>
        <translation>找出更好的一手</translation>
    </message>
    <message>
        <source>In your game you played {played}. There was better.</source>
        <translation>实战中你下了 {played}，其实有更好的下法。</translation>
    </message>
    <message>
        <source>That is the turn that you played in the game.</source>
        <translation>这正是你在实战中下的那一手。</translation>
    </message>
    <message>
        <source>There is better</source>
        <translation>还有更好的</translation>
    </message>
    <message>
        <source>That is better than what you played in the game.</source>
        <translation>这比你实战中的下法好。</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>找得好</translation>
    </message>
    <message>
        <source>Look at your opponent&apos;s answer, and try again.</source>
        <translation>看看对手的应法，再试一次。</translation>
    </message>
</context>
<context>
    <name>EndingCard</name>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>交换黑白</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>See where it was won and lost</source>
        <translation>看看胜负在哪里决定</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>从失误中学习</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>跟教练一起下</translation>
    </message>
    <message>
        <source>A game with help is not rated.</source>
        <translation>借助了帮助的对局不计入等级分。</translation>
    </message>
    <message>
        <source>It counts as a loss: it was lost when you took help.</source>
        <translation>这局算输：你借助帮助时已是必败。</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>你的等级分：{rating}</translation>
    </message>
    <message>
        <source>Your first rating: about {rating}</source>
        <translation>你的初始等级分：约 {rating}</translation>
    </message>
    <message>
        <source>You are ready for level {number}</source>
        <translation>你可以挑战 {number} 级了</translation>
    </message>
    <message>
        <source>Try level {number}</source>
        <translation>试试 {number} 级</translation>
    </message>
    <message>
        <source>On the board, nothing was decided yet.</source>
        <translation>盘面上还没有分出胜负。</translation>
    </message>
    <message>
        <source>{side} had a won position on the board.</source>
        <translation>盘面上{side}本已胜势。</translation>
    </message>
</context>
<context>
    <name>Explorer</name>
    <message>
        <source>Your last collection could not be opened</source>
        <translation>无法打开上次的棋谱集</translation>
    </message>
</context>
<context>
    <name>ExplorerView</name>
    <message>
        <source>Collection</source>
        <translation>棋谱集</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Play this position again and again, against the replies listed</source>
        <translation>从这个局面反复练习，对方按列出的下法来应</translation>
    </message>
    <message>
        <source>Practise from here</source>
        <translation>从这里练习</translation>
    </message>
    <message>
        <source>Close the collection</source>
        <translation>关闭棋谱集</translation>
    </message>
    <message>
        <source>Player, date or event</source>
        <translation>棋手、日期或赛事</translation>
    </message>
    <message>
        <source>That player&apos;s colour</source>
        <translation>该棋手执黑还是执白</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>黑白均可</translation>
    </message>
    <message>
        <source>as Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>as White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>From here</source>
        <translation>此局面</translation>
    </message>
    <message>
        <source>List only the games that reached this position</source>
        <translation>只列出下到过此局面的对局</translation>
    </message>
    <message>
        <source>Games ({count:,})</source>
        <translation>对局（{count:,}）</translation>
    </message>
    <message>
        <source>The games that you play will be listed here.</source>
        <translation>你下过的对局会列在这里。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open games</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Game records and proofs</source>
        <translation>棋谱与证明</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Its name must end in one of these: {endings}</source>
        <translation>文件名须以下列之一结尾：{endings}</translation>
    </message>
    <message>
        <source>{name} was not saved.</source>
        <translation>{name} 未保存。</translation>
    </message>
</context>
<context>
    <name>Friend</name>
    <message>
        <source>“{detail}” is no server&apos;s address. One looks like ws://example.org:4000/v1.</source>
        <translation>“{detail}”不是服务器地址。地址形如 ws://example.org:4000/v1。</translation>
    </message>
    <message>
        <source>“{detail}” is no relay&apos;s address. One looks like tcp:example.org:4001.</source>
        <translation>“{detail}”不是中继地址。地址形如 tcp:example.org:4001。</translation>
    </message>
    <message>
        <source>A code is a number and two words, such as 3-undaunted-glitter.</source>
        <translation>邀请码由一个数字和两个英文单词组成，例如 3-undaunted-glitter。</translation>
    </message>
    <message>
        <source>The server {server} cannot be reached. Check your connection.</source>
        <translation>连不上服务器 {server}。请检查网络。</translation>
    </message>
    <message>
        <source>The server {server} turned you away: {detail}</source>
        <translation>服务器 {server} 拒绝了连接：{detail}</translation>
    </message>
    <message>
        <source>The server {server} has a certificate that this computer does not trust.</source>
        <translation>这台电脑不信任服务器 {server} 的证书。</translation>
    </message>
    <message>
        <source>Your friend was found, but one of you cannot reach the relay {relay}. A club&apos;s server needs a relay running beside it.</source>
        <translation>找到朋友了，但你们有一方连不上中继 {relay}。棋社的服务器需要同时运行中继。</translation>
    </message>
    <message>
        <source>Your friend has an older Connect6, and has been asked to update it.</source>
        <translation>朋友的 Connect6 版本较旧，已提示对方更新。</translation>
    </message>
    <message>
        <source>Your code is blocked at the server for the moment. Trying again…</source>
        <translation>你的邀请码在服务器上暂时不可用。正在重试…</translation>
    </message>
    <message>
        <source>Your code no longer works. Invite again for a new one.</source>
        <translation>你的邀请码已失效。请重新邀请，换一个新码。</translation>
    </message>
    <message>
        <source>Your friend did not come for hours, so Connect6 has stopped waiting.</source>
        <translation>朋友几个小时都没有来，Connect6 已停止等待。</translation>
    </message>
    <message>
        <source>That code is wrong. Check its words, and try again.</source>
        <translation>邀请码不对。请核对单词后再试。</translation>
    </message>
    <message>
        <source>Three tries at your code went wrong. Invite again for a new one.</source>
        <translation>你的邀请码被输错了三次。请重新邀请，换一个新码。</translation>
    </message>
    <message>
        <source>The connection was lost before the game began.</source>
        <translation>对局还没开始，连接就断了。</translation>
    </message>
    <message>
        <source>Your friend has a newer Connect6. Update yours to play.</source>
        <translation>朋友的 Connect6 版本较新。请先更新再对局。</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check its number, that your friend is online, and that you both use the server {server}.</source>
        <translation>没有人在用这个邀请码等待。请核对其中的数字，并确认朋友在线、双方都使用服务器 {server}。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app sent a message that cannot be read ({detail}).</source>
        <translation>朋友的程序发来了无法读取的消息（{detail}）。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app sent a message that is too long.</source>
        <translation>朋友的程序发来的消息过长。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app sent too many messages at once.</source>
        <translation>朋友的程序一下子发来了太多消息。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app broke the rules ({detail}).</source>
        <translation>朋友的程序违反了规则（{detail}）。</translation>
    </message>
    <message>
        <source>Your friend&apos;s app remembers this game differently, so it cannot go on.</source>
        <translation>朋友那边的对局记录与你的不一致，无法继续。</translation>
    </message>
    <message>
        <source>Won {won}, lost {lost}, drawn {drawn}</source>
        <translation>{won} 胜 {lost} 负 {drawn} 和</translation>
    </message>
    <message>
        <source>{name} asks to take a turn back</source>
        <translation>{name}请求悔棋</translation>
    </message>
    <message>
        <source>{name} offers a draw</source>
        <translation>{name}提议和棋</translation>
    </message>
    <message>
        <source>{name} invites you to a new game</source>
        <translation>{name}邀请你再下一局</translation>
    </message>
    <message>
        <source>You play {color} on {size}×{size}. {clock}</source>
        <translation>你是{color}，棋盘 {size}×{size}。{clock}</translation>
    </message>
    <message>
        <source>You have asked to take your turn back.</source>
        <translation>你已请求悔棋。</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>你已提议和棋。</translation>
    </message>
    <message>
        <source>You have offered a new game.</source>
        <translation>你已邀请对方再下一局。</translation>
    </message>
    <message>
        <source>Your resignation has not reached {name} yet</source>
        <translation>你的认输还没有送达{name}</translation>
    </message>
    <message>
        <source>Your turn has not reached {name} yet</source>
        <translation>你这一手还没有送达{name}</translation>
    </message>
    <message>
        <source>Your message has not reached {name} yet</source>
        <translation>你的消息还没有送达{name}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你</translation>
    </message>
    <message>
        <source>Their turn</source>
        <translation>轮到对方</translation>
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
        <translation>与{name}的对局轮到你了。</translation>
    </message>
    <message>
        <source>{name} is here, and your game can begin.</source>
        <translation>{name}来了，对局可以开始。</translation>
    </message>
    <message>
        <source>{name} acted before the end of your game reached them, and that counts. {result}</source>
        <translation>{name}在得知对局结束之前已有操作，以该操作为准。{result}</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>对局继续。</translation>
    </message>
    <message>
        <source>Your game with {name} was a draw.</source>
        <translation>你与{name}下成了和棋。</translation>
    </message>
    <message>
        <source>You won against {name}.</source>
        <translation>你赢了{name}。</translation>
    </message>
    <message>
        <source>You lost against {name}.</source>
        <translation>你输给了{name}。</translation>
    </message>
</context>
<context>
    <name>FriendPanel</name>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>提和</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Rematch, with colours swapped</source>
        <translation>交换黑白，再来一局</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
    </message>
    <message>
        <source>Encrypted, through {server}</source>
        <translation>经 {server} 加密传送</translation>
    </message>
    <message>
        <source>{name} is not here</source>
        <translation>{name}不在线</translation>
    </message>
    <message>
        <source>Turns and chat get through only while you both have Connect6 open.</source>
        <translation>只有双方都开着 Connect6 时，落子和聊天才能送达。</translation>
    </message>
    <message>
        <source>The clocks wait.</source>
        <translation>计时暂停。</translation>
    </message>
    <message>
        <source>{name} has another game on the board</source>
        <translation>{name}的棋盘上是另一局棋</translation>
    </message>
    <message>
        <source>Disconnected. Your game is safe.</source>
        <translation>连接已断开，对局完好。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You (not delivered yet)</source>
        <translation>你（尚未送达）</translation>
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
        <translation>— 悔棋被拒绝</translation>
    </message>
    <message>
        <source>— The draw was accepted</source>
        <translation>— 同意和棋</translation>
    </message>
    <message>
        <source>— The draw was declined</source>
        <translation>— 提和被拒绝</translation>
    </message>
    <message>
        <source>— A new game</source>
        <translation>— 新的一局</translation>
    </message>
    <message>
        <source>— The rematch was declined</source>
        <translation>— 再来一局的提议被拒绝</translation>
    </message>
</context>
<context>
    <name>FriendStore</name>
    <message>
        <source>A game with a friend is damaged, or from a newer Connect6 ({problem}).</source>
        <translation>与朋友的一局棋已损坏，或来自较新的 Connect6（{problem}）。</translation>
    </message>
    <message>
        <source>This game cannot be saved automatically ({problem}). You can play on, but it will not outlast this window.</source>
        <translation>这盘棋无法自动保存（{problem}）。你可以接着下，但关闭窗口后就无法继续了。</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Another window has that game</source>
        <translation>另一个窗口正开着这局棋</translation>
    </message>
    <message>
        <source>A game with a friend could not be written to Your games ({problem}).</source>
        <translation>与朋友的一局棋没能写入“我的对局”（{problem}）。</translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>Choose your game, and press Start.</source>
        <translation>选好对局，然后按“开始”。</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>本局要认输吗？</translation>
    </message>
    <message>
        <source>Undo lets you play on in a variation, but the game stays lost.</source>
        <translation>悔棋后可以在变化中接着下，但这局仍然算输。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Setting up a position. Your game is waiting.</source>
        <translation>正在摆设局面。你的对局已暂停。</translation>
    </message>
    <message>
        <source>If you do this, the game is no longer rated.</source>
        <translation>这样做之后，这局不再计入等级分。</translation>
    </message>
    <message>
        <source>If it is already lost, it still counts as a loss.</source>
        <translation>如果已是必败，这局仍然算输。</translation>
    </message>
    <message>
        <source>Go on unrated</source>
        <translation>不计分继续</translation>
    </message>
    <message>
        <source>Your game is as it was. “Play now” asks again, or choose a level.</source>
        <translation>对局保持原样。可点“立即落子”再试一次，或选择一个级别。</translation>
    </message>
    <message>
        <source>The computer could not play.</source>
        <translation>电脑无法落子。</translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>Winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>子数</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>GamesTable</name>
    <message>
        <source>Games</source>
        <translation>对局</translation>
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
        <translation>胜率图</translation>
    </message>
    <message>
        <source>Dark is Black&apos;s share of the chances. Click to go to a turn.</source>
        <translation>深色是黑方的胜率。点击可跳到某一手。</translation>
    </message>
</context>
<context>
    <name>HabitCard</name>
    <message>
        <source>{date}, turn {number}

You played {played} (blue dots).
{best} was better (rings).</source>
        <translation>{date}，第 {number} 手

你下了 {played}（蓝点）。
{best} 更好（圆圈）。</translation>
    </message>
    <message>
        <source>Drill it</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>打开这一局</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>Missing your six</source>
        <translation>错过连六</translation>
    </message>
    <message>
        <source>Before anything else, look for four of yours with room for six.</source>
        <translation>先看看自己有没有能连成六子的四。</translation>
    </message>
    <message>
        <source>Not blocking a four</source>
        <translation>漏挡四</translation>
    </message>
    <message>
        <source>Check the lines through your opponent&apos;s last two stones.</source>
        <translation>检查经过对手刚下的两子的每条线。</translation>
    </message>
    <message>
        <source>Missing a forced win</source>
        <translation>错过必胜</translation>
    </message>
    <message>
        <source>Look for fours that take both stones to block, turn after turn.</source>
        <translation>找一找能连续迫使对手用两子来挡的四。</translation>
    </message>
    <message>
        <source>Letting your opponent win</source>
        <translation>给对手胜机</translation>
    </message>
    <message>
        <source>Ask what your opponent could force next, and stop that first.</source>
        <translation>先想想对手接下来有什么强攻，把它防住。</translation>
    </message>
    <message>
        <source>Wasting a stone</source>
        <translation>下出废子</translation>
    </message>
    <message>
        <source>Make each stone build a line of yours or block one of theirs.</source>
        <translation>让每一子不是发展自己的线，就是挡住对手的线。</translation>
    </message>
    <message>
        <source>Leaving a three open</source>
        <translation>漏挡活三</translation>
    </message>
    <message>
        <source>An open three becomes an attack in one turn. Block it early.</source>
        <translation>活三只需一手就能变成攻势，要及早挡住。</translation>
    </message>
    <message>
        <source>Giving up the attack</source>
        <translation>放弃攻势</translation>
    </message>
    <message>
        <source>While your opponent must block, keep building as you threaten.</source>
        <translation>趁对手必须防守，一边威胁一边做棋。</translation>
    </message>
    <message>
        <source>Making empty threats</source>
        <translation>无谓的冲四</translation>
    </message>
    <message>
        <source>Save a four until you have something to follow it with.</source>
        <translation>等有了后续手段再做四。</translation>
    </message>
    <message>
        <source>Letting a two grow</source>
        <translation>放任活二</translation>
    </message>
    <message>
        <source>Two stones in an open line can be four next turn. Get in the way.</source>
        <translation>活二下一手就能成四，要去挡它的路。</translation>
    </message>
    <message>
        <source>Building too slowly</source>
        <translation>做棋太慢</translation>
    </message>
    <message>
        <source>Look for points that add to two of your lines at once.</source>
        <translation>找能同时发展自己两条线的点。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Five tips</source>
        <translation>五条要诀</translation>
    </message>
    <message>
        <source>Using the board</source>
        <translation>棋盘操作</translation>
    </message>
    <message>
        <source>About the game</source>
        <translation>关于六子棋</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Be the first to get six of your stones in an unbroken line: across, up and down, or diagonally. Stones go where the lines cross. They never move and are never captured.</source>
        <translation>先把自己的六颗棋子连成不间断的一线者获胜，横、竖、斜均可。棋子下在交叉点上，落下后不再移动，也不会被吃掉。</translation>
    </message>
    <message>
        <source>The turns</source>
        <translation>行棋顺序</translation>
    </message>
    <message>
        <source>Black opens with one stone. From then on White and Black take turns to place two stones each, on any two empty points, together or far apart. The diagram numbers the first four turns.</source>
        <translation>黑方第一手只下一子。此后白方、黑方轮流，每手下两子，可下在任意两个空点上，相邻或远离都可以。图中标出了前四手。</translation>
    </message>
    <message>
        <source>Why one stone first is fair</source>
        <translation>为什么先下一子才公平</translation>
    </message>
    <message>
        <source>Count the stones after each turn: 1–0, 1–2, 3–2, 3–4. Whoever has just played is exactly one stone ahead, so the lead changes hands every turn and neither side keeps the advantage of starting.</source>
        <translation>数一数每手之后双方的子数：1–0、1–2、3–2、3–4。刚下完的一方总是恰好多一子，领先每手易主，谁也无法一直占着先行之利。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>The game ends with the stone that completes a line, even if it is the first of its turn. Seven or more in a row count too. If the board fills up without a line, the game is a draw.</source>
        <translation>连成六子的那一子落下，对局即告结束，即使它是这一手的第一子。连成七子或更多（长连）同样获胜。棋盘下满仍无人连六，则为和棋。</translation>
    </message>
    <message>
        <source>1. Count threats in blocking stones</source>
        <translation>1. 按防守所需子数来数迫着</translation>
    </message>
    <message>
        <source>2. Watch every four</source>
        <translation>2. 留意每一个四</translation>
    </message>
    <message>
        <source>With two stones a turn, four is already one turn from six. The four need not touch: any four stones within six points win next turn if the other two points are empty. Look for them before every turn, above all on the diagonals.</source>
        <translation>每手下两子，所以四离连六只差一手。四颗子不必相连：六点之内有任意四子，其余两点为空，下一手就能获胜。每次落子前都要找一找，尤其是斜线。</translation>
    </message>
    <message>
        <source>3. Split your stones</source>
        <translation>3. 两子分工，攻守兼顾</translation>
    </message>
    <message>
        <source>If one stone is enough to defend, attack with the other. Here one black stone stops White&apos;s four, and the second makes a three of Black&apos;s own.</source>
        <translation>一子就够防守时，用另一子进攻。图中一颗黑子挡住白方的四，另一颗则做出黑方自己的三。</translation>
    </message>
    <message>
        <source>Level 1 overlooks things, as a newcomer does; level 10 plays as well as it can. With “Computer first” the computer takes Black and opens. “New game” also has the coach, clocks, two players at one board, and a friend far away.</source>
        <translation>1 级像新手一样会看漏；10 级则全力以赴。选中“电脑先下”，电脑就执黑先下。在“新对局”中还可以选择教练、棋钟、双人同盘对弈，以及与远方的朋友对弈。</translation>
    </message>
    <message>
        <source>Ask how many stones it takes to stop you. The upper four, open at both ends, takes two; the lower one, closed at one end, takes one. So it takes three stones to block, and White has only two.</source>
        <translation>想一想对方要几子才能挡住你。上面的四两端都空着，要两子；下面的四一端已被挡住，要一子。合起来要三子才挡得住，而白方只有两子。</translation>
    </message>
    <message>
        <source>4. Look for room for six</source>
        <translation>4. 看有没有连六的空间</translation>
    </message>
    <message>
        <source>A line is worth building only while it can still grow to six. The upper three has room; the lower three is shut in and can never win. Good stones work on several lines at once.</source>
        <translation>一条线只有还能连成六子，才值得去下。上面的三还有空间；下面的三被夹住了，永远赢不了。好棋能同时在几条线上起作用。</translation>
    </message>
    <message>
        <source>5. Keep the initiative</source>
        <translation>5. 保持先手</translation>
    </message>
    <message>
        <source>A threat that takes two stones to block uses up your opponent&apos;s whole turn, so you choose again. Make each threat with stones that also prepare the next, and do not spend a threat that leads nowhere.</source>
        <translation>要两子才挡得住的双迫着会耗掉对方整整一手，于是又轮到你来选择。每次做迫着，都要让这些棋子为下一个迫着做准备；没有后续的迫着不要白白用掉。</translation>
    </message>
    <message>
        <source>Placing stones</source>
        <translation>落子</translation>
    </message>
    <message>
        <source>Click an empty point. The stones of the latest turn carry a blue dot. While you hold your second stone, your opponent&apos;s last pair keeps a faint ring. The status bar tells whose turn it is and how many stones are still to place.</source>
        <translation>点击空点即可落子。最近一手的棋子带有蓝点。在你下第二子之前，对方上一手的两子仍带有淡淡的圆圈。状态栏显示轮到谁，以及还要下几子。</translation>
    </message>
    <message>
        <source>Undo, also in mid-turn</source>
        <translation>悔棋：下到一半也可以</translation>
    </message>
    <message>
        <source>After your first stone, Undo lifts just that stone. Otherwise it goes back to the start of your last turn, taking the computer&apos;s answer with it. With two players it takes one stone at a time. Redo puts back what Undo took.</source>
        <translation>刚下完第一子时，“悔棋”只收回这一子。其他时候会退回到你上一手之前，电脑的应手也一并收回。双人对弈时每次收回一子。“重做”会放回悔掉的棋子。</translation>
    </message>
    <message>
        <source>From the keyboard</source>
        <translation>使用键盘</translation>
    </message>
    <message>
        <source>Left and Right walk through the game, as do Page Up, Page Down, Home and End. To place a stone, type a point such as K11 or press Enter: a cursor appears, which the arrow keys move until you press Esc. Enter or Space places the stone.</source>
        <translation>左右方向键以及 Page Up、Page Down、Home 和 End 用来浏览棋局。要落子，请输入坐标（如 K11）或按回车键：棋盘上会出现光标，可用方向键移动，按 Esc 隐藏。按回车键或空格键落子。</translation>
    </message>
    <message>
        <source>Choosing an opponent</source>
        <translation>选择对手</translation>
    </message>
    <message>
        <source>How it differs from Gomoku</source>
        <translation>与五子棋的区别</translation>
    </message>
    <message>
        <source>In Gomoku each turn is one stone and five in a row wins. Black is never behind there and can force a win, so tournaments add forbidden shapes or special openings. Connect6 has two stones a turn and six in a row, and needs neither: no shape is forbidden.</source>
        <translation>五子棋每手下一子，连五获胜。黑方子数从不落后，而且有必胜下法，所以比赛要加上禁手或特殊的开局规则。六子棋每手两子、连六获胜，这两样都不需要：没有任何禁手。</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>起源</translation>
    </message>
    <message>
        <source>I-Chen Wu, a professor at National Chiao Tung University in Taiwan, devised Connect6 in 2003.</source>
        <translation>六子棋由台湾交通大学的吴毅成教授于 2003 年发明。</translation>
    </message>
</context>
<context>
    <name>HelpCommands</name>
    <message>
        <source>Six in a row, two stones a turn: the game that I-Chen Wu devised in 2003.

Free software under the MIT licence. It uses Qt {qt} under the LGPL.

Your games and settings are kept in {folder}</source>
        <translation>每手两子，连六获胜：吴毅成于 2003 年发明的棋类游戏。

本程序是采用 MIT 许可证的自由软件，依 LGPL 使用 Qt {qt}。

你的对局和设置保存在 {folder}</translation>
    </message>
    <message>
        <source>The Chinese translations are model-made.</source>
        <translation>中文翻译由 AI 模型生成。</translation>
    </message>
    <message>
        <source>Something went wrong in Connect6. You can go on playing.</source>
        <translation>程序出现了错误。你可以继续下棋。</translation>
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
        <translation>主题</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>帮助内容</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>{side} can make six now.</source>
        <translation>{side}现在就能连六。</translation>
    </message>
    <message>
        <source>{other} can make six on more than one line.</source>
        <translation>{other}在不止一条线上能连六。</translation>
    </message>
    <message>
        <source>{other} has four in a row.</source>
        <translation>{other}已有四子相连。</translation>
    </message>
    <message>
        <source>{other} has five in a row.</source>
        <translation>{other}已有五子相连。</translation>
    </message>
    <message>
        <source>{other} can fill the gap and make six.</source>
        <translation>{other}补上空位就能连六。</translation>
    </message>
    <message>
        <source>One stone is not enough to block it.</source>
        <translation>一子挡不住。</translation>
    </message>
    <message>
        <source>There are too many threats to block.</source>
        <translation>威胁太多，挡不过来了。</translation>
    </message>
    <message>
        <source>One stone blocks it.</source>
        <translation>一子就能挡住。</translation>
    </message>
    <message>
        <source>Block both ends.</source>
        <translation>把两头都挡住。</translation>
    </message>
    <message>
        <source>It takes both stones to block.</source>
        <translation>两子都得用来挡。</translation>
    </message>
    <message>
        <source>{side} can force a win in {turns} turns. It starts with the marked stones.</source>
        <translation>{side}有 {turns} 手必胜的下法，从标出的棋子入手。</translation>
    </message>
    <message>
        <source>Nobody can make six any more. It will be a draw.</source>
        <translation>双方都无法再连六，这局会是和棋。</translation>
    </message>
    <message>
        <source>{side} can make a four, which has to be blocked.</source>
        <translation>{side}可以做四，逼对方来挡。</translation>
    </message>
    <message>
        <source>{other} can turn three stones into a threat. Block that line first.</source>
        <translation>{other}的三子可以变成威胁。先挡住这条线。</translation>
    </message>
    <message>
        <source>Nothing is urgent. Build a line of three through a marked stone.</source>
        <translation>眼下不急。借标出的棋子做一个三。</translation>
    </message>
    <message>
        <source>{other} can turn two stones into four in one turn. Get in the way.</source>
        <translation>{other}一手就能把两子变成四子。去拦住它。</translation>
    </message>
    <message>
        <source>Nothing is urgent. Line up with a marked stone.</source>
        <translation>眼下不急。与标出的棋子连成一线。</translation>
    </message>
    <message>
        <source>Stay close to the marked stone, and take its room.</source>
        <translation>贴近标出的棋子，限制它的发展。</translation>
    </message>
    <message>
        <source>Start in the middle, where there is room on every side.</source>
        <translation>从中央开始，那里四面都有空间。</translation>
    </message>
    <message>
        <source>Nothing is urgent. Start a new line in open space.</source>
        <translation>眼下不急。到空旷处另起一条线。</translation>
    </message>
    <message>
        <source>No turn saves the game. You could try {turn}.</source>
        <translation>怎么下都救不回来了。可以试试 {turn}。</translation>
    </message>
    <message>
        <source>Play {turn}. The attack will go on, but this holds out longest.</source>
        <translation>下 {turn}。对方还会继续进攻，但这样撑得最久。</translation>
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
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>就下这里</translation>
    </message>
    <message>
        <source>Let me look…</source>
        <translation>让我看看…</translation>
    </message>
    <message>
        <source>Look at the ringed points.</source>
        <translation>看看画圈的那些点。</translation>
    </message>
    <message>
        <source>Hint {step} of 3</source>
        <translation>提示 {step}/3</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>告诉我在哪里</translation>
    </message>
    <message>
        <source>Show the turn</source>
        <translation>显示下法</translation>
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
        <translation>棋子下在交叉点上，落下后不再移动，也不会被吃掉。点击任意一点开局；多数人从中央的天元开始。</translation>
    </message>
    <message>
        <source>White answers with two stones. From now on every turn is two stones.</source>
        <translation>白方应了两子。从现在起，每手都下两子。</translation>
    </message>
    <message>
        <source>Then two stones a turn</source>
        <translation>此后每手两子</translation>
    </message>
    <message>
        <source>The blue dots mark White&apos;s latest turn. Place your two stones on any empty points, together or far apart.</source>
        <translation>蓝点标出白方最近的一手。把你的两子下在任意空点上，相邻或远离都可以。</translation>
    </message>
    <message>
        <source>You have three stones to White&apos;s two. Whoever has just played is one stone ahead, and that is why the game is fair.</source>
        <translation>你有三子，白方有两子。刚下完的一方总是多一子，所以这种棋是公平的。</translation>
    </message>
    <message>
        <source>Six in a row wins</source>
        <translation>连六获胜</translation>
    </message>
    <message>
        <source>The line must be unbroken: across, up and down, or diagonal. Win with this turn.</source>
        <translation>六子必须连成不间断的一线，横、竖、斜均可。请在这一手获胜。</translation>
    </message>
    <message>
        <source>Four in a row was enough, because a turn is two stones.</source>
        <translation>有四子相连就够了，因为一手能下两子。</translation>
    </message>
    <message>
        <source>Add both stones to your row of four, and leave no gap.</source>
        <translation>把两子都接在你的四子上，不要留空。</translation>
    </message>
    <message>
        <source>Seven counts too</source>
        <translation>连七也算赢</translation>
    </message>
    <message>
        <source>The game ends with the stone that completes a line, even if it is the first of its turn. Win with a single stone.</source>
        <translation>连成六子的那一子落下，对局即告结束，即使它是这一手的第一子。请只用一子获胜。</translation>
    </message>
    <message>
        <source>No shape is forbidden. Only one rule is left: a full board without a line is a draw.</source>
        <translation>六子棋没有禁手。只剩最后一条规则：棋盘下满仍无人连六，则为和棋。</translation>
    </message>
    <message>
        <source>Look along the diagonal for a gap of one point.</source>
        <translation>沿着斜线找一个只空一点的缺口。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Defend as cheaply as you can</source>
        <translation>用最少的棋子防守</translation>
    </message>
    <message>
        <source>Each stone that you save in defence is free to attack. White has two fours. Stop both with a single stone.</source>
        <translation>防守时省下的每一子都能用来进攻。白方有两个四，请用一子同时挡住。</translation>
    </message>
    <message>
        <source>Where threats cross, one stone can do the work of two.</source>
        <translation>在迫着交叉的地方，一子能顶两子用。</translation>
    </message>
    <message>
        <source>White can still make six. Look where the two lines cross.</source>
        <translation>白方仍能连六。看看两条线在哪里交叉。</translation>
    </message>
    <message>
        <source>One to defend, one to attack</source>
        <translation>一子防守，一子进攻</translation>
    </message>
    <message>
        <source>Stop White&apos;s four with one stone. With the other, make a threat that takes both of White&apos;s stones to block.</source>
        <translation>用一子挡住白方的四，再用另一子做出白方要两子才挡得住的迫着。</translation>
    </message>
    <message>
        <source>You were the defender, and now White has to answer you.</source>
        <translation>刚才是你在防守，现在白方得来应你了。</translation>
    </message>
    <message>
        <source>One stone closes White&apos;s row. The other makes your three an open four.</source>
        <translation>一子堵住白方那一排，另一子把你的三变成活四。</translation>
    </message>
    <message>
        <source>A block can attack too</source>
        <translation>防守的棋子也能进攻</translation>
    </message>
    <message>
        <source>Two points stop White&apos;s four. Choose the better one, and end your turn with threats that take three stones to block.</source>
        <translation>有两个点能挡住白方的四。选较好的那个，并让这一手形成要三子才挡得住的迫着。</translation>
    </message>
    <message>
        <source>Your block made a four of its own, and White cannot stop it all.</source>
        <translation>你防守的那一子自己也成了四，白方挡不过来了。</translation>
    </message>
    <message>
        <source>Block on the point that also lengthens your column, then make an open four below.</source>
        <translation>挡在能同时延长你那条竖线的点上，再在下方做一个活四。</translation>
    </message>
    <message>
        <source>3. Split your stones</source>
        <translation>3. 两子分工，攻守兼顾</translation>
    </message>
    <message>
        <source>A line needs room for six</source>
        <translation>连线要有六点的空间</translation>
    </message>
    <message>
        <source>You have two threes, but only one of them has room to grow into six. Turn that one into a four with a single stone.</source>
        <translation>你有两个三，但只有一个还有连六的空间。用一子把它变成四。</translation>
    </message>
    <message>
        <source>White&apos;s three can grow into six in two ways, outlined here. Spoil both with a single stone.</source>
        <translation>白方的三有两种连六的办法，已在图中框出。用一子把两种都破坏掉。</translation>
    </message>
    <message>
        <source>White still has room for six. Find a point in both outlines.</source>
        <translation>白方仍有连六的空间。找一个同时在两个框里的点。</translation>
    </message>
    <message>
        <source>Place a single stone that gives you two threes at once, each with room for six.</source>
        <translation>只下一子，同时做出两个三，而且都要有连六的空间。</translation>
    </message>
    <message>
        <source>4. Look for room for six</source>
        <translation>4. 看有没有连六的空间</translation>
    </message>
    <message>
        <source>White still has a stone to spare. Make four in a row with open ends.</source>
        <translation>白方还能省下一子。请连成两端都空着的四。</translation>
    </message>
    <message>
        <source>The lower three has only five points between White&apos;s stones.</source>
        <translation>下方的三夹在白子之间，只有五点的空间。</translation>
    </message>
    <message>
        <source>That is no threat. Count the points between White&apos;s stones.</source>
        <translation>这不是迫着。数一数白子之间有几个点。</translation>
    </message>
    <message>
        <source>Take the room away</source>
        <translation>夺走对方的空间</translation>
    </message>
    <message>
        <source>Fewer than six points are left between your stones.</source>
        <translation>你的棋子之间已不足六点。</translation>
    </message>
    <message>
        <source>Good stones work on several lines</source>
        <translation>好棋一子多用</translation>
    </message>
    <message>
        <source>One more stone on either line now makes a threat.</source>
        <translation>现在任一条线上再加一子就是迫着。</translation>
    </message>
    <message>
        <source>Follow each of your pairs to the point where their lines cross.</source>
        <translation>沿着你的两组二延伸，找到两条线的交点。</translation>
    </message>
    <message>
        <source>Use up your opponent&apos;s turn</source>
        <translation>耗掉对方的一手</translation>
    </message>
    <message>
        <source>Two stones in an open line are one turn from a double threat. Make a threat that takes both of White&apos;s stones to block.</source>
        <translation>空旷线上的两子，再下一手就能成为双迫着。请做出白方要两子才挡得住的迫着。</translation>
    </message>
    <message>
        <source>White must block with both stones, so you choose again. But those blocks stay on the board: in a game, save such a threat until it leads somewhere.</source>
        <translation>白方两子都得用来防守，于是又轮到你来选择。但防守的棋子会留在盘上：实战中，这样的迫着要留到有后续时再用。</translation>
    </message>
    <message>
        <source>Let each threat prepare the next</source>
        <translation>让每个迫着为下一个铺路</translation>
    </message>
    <message>
        <source>Make a double threat with stones that also line up with your others. Then make threats that take three stones, and then six: a win in 3.</source>
        <translation>先做一个双迫着，并让这两子与你的其他棋子成线。接着做出三迫着，最后连六：这就是 3 手胜。</translation>
    </message>
    <message>
        <source>Never let go</source>
        <translation>紧追不放</translation>
    </message>
    <message>
        <source>This is a win in 4. Make a double threat in every turn, and before each one ask which new pairs it gives you.</source>
        <translation>这是 4 手胜。每一手都要做出双迫着，落子前先想想它会带来哪些新的二。</translation>
    </message>
    <message>
        <source>5. Keep the initiative</source>
        <translation>5. 保持先手</translation>
    </message>
    <message>
        <source>A four that takes one stone</source>
        <translation>一子就能挡住的四</translation>
    </message>
    <message>
        <source>A closed four costs one stone. Your other stone is free.</source>
        <translation>挡死四只要一子，另一子可以自由使用。</translation>
    </message>
    <message>
        <source>White can still fill the outlined points. Take one of them.</source>
        <translation>白方仍能填满框出的点。请占住其中一点。</translation>
    </message>
    <message>
        <source>A four that takes two</source>
        <translation>要两子才挡得住的四</translation>
    </message>
    <message>
        <source>This four is open at both ends, so it can grow to the left, to the right, or one point each way. Stop all three.</source>
        <translation>这个四两端都空，可以向左延伸、向右延伸，或两边各延伸一点。请把三种都挡住。</translation>
    </message>
    <message>
        <source>An open four costs your whole turn. That is called a double threat.</source>
        <translation>挡活四要花掉整整一手，这叫双迫着。</translation>
    </message>
    <message>
        <source>Block both ends, and put at least one stone right next to it.</source>
        <translation>两端都要挡，而且至少有一子要紧贴着它。</translation>
    </message>
    <message>
        <source>Too many threats to block</source>
        <translation>威胁太多，挡不过来</translation>
    </message>
    <message>
        <source>Now attack. A turn has only two stones, so threats that take three to block win the game. Make them with this turn.</source>
        <translation>现在进攻。一手只有两子，所以做出要三子才挡得住的迫着就赢了。请在这一手做到。</translation>
    </message>
    <message>
        <source>White has four in a row, and can make six next turn. One end is closed already. Block the other with a single stone.</source>
        <translation>白方已有四子相连，下一手就能连六。一端已被挡住，请用一子挡住另一端。</translation>
    </message>
    <message>
        <source>It takes three stones to block, and White has two. You win next turn.</source>
        <translation>要三子才挡得住，而白方只有两子。你下一手就赢了。</translation>
    </message>
    <message>
        <source>White can still block everything. Turn each of your threes into a four, and leave the upper one without a gap.</source>
        <translation>白方仍然全都挡得住。把你的两个三都变成四，上面那个不要留空隙。</translation>
    </message>
    <message>
        <source>1. Count threats</source>
        <translation>1. 数迫着</translation>
    </message>
    <message>
        <source>A four need not touch</source>
        <translation>四不必相连</translation>
    </message>
    <message>
        <source>No three of your stones are side by side, and yet you can win with this turn.</source>
        <translation>你没有任何三子是紧挨着的，但这一手就能获胜。</translation>
    </message>
    <message>
        <source>Any four within six points will do, wherever the gaps are.</source>
        <translation>只要六点之内有四子就行，空点在哪里都一样。</translation>
    </message>
    <message>
        <source>Look along the diagonals for four stones and two gaps.</source>
        <translation>沿着斜线找四颗棋子和两个空点。</translation>
    </message>
    <message>
        <source>Find White&apos;s four</source>
        <translation>找出白方的四</translation>
    </message>
    <message>
        <source>White is one turn from six. Stop it with a single stone.</source>
        <translation>白方再下一手就能连六。请用一子挡住。</translation>
    </message>
    <message>
        <source>Two pairs with two points between them are easy to overlook.</source>
        <translation>两组二中间隔着两点，很容易看漏。</translation>
    </message>
    <message>
        <source>White&apos;s four is outlined. Put your stone in one of its gaps.</source>
        <translation>白方的四已经框出。请下在其中一个空点上。</translation>
    </message>
    <message>
        <source>Look at the whole board</source>
        <translation>纵观全盘</translation>
    </message>
    <message>
        <source>Your three in the middle is tempting, but look for White&apos;s fours before every turn. Make this position safe.</source>
        <translation>你在中央的三很诱人，但每次落子前都要先找白方的四。请化解眼前的危险。</translation>
    </message>
    <message>
        <source>There were two fours far apart, and each took one stone.</source>
        <translation>有两个相距很远的四，各要一子来挡。</translation>
    </message>
    <message>
        <source>There are two fours, and each needs a stone.</source>
        <translation>有两个四，每个都要挡一子。</translation>
    </message>
    <message>
        <source>Look at your own fours first</source>
        <translation>先看自己有没有四</translation>
    </message>
    <message>
        <source>White has an open four. Find your best turn.</source>
        <translation>白方有一个活四。请找出你最好的一手。</translation>
    </message>
    <message>
        <source>There is no need to block when you make six first.</source>
        <translation>自己能先连六，就不必防守。</translation>
    </message>
    <message>
        <source>You have a four of your own, and it is your turn.</source>
        <translation>你自己也有四，而且现在轮到你。</translation>
    </message>
    <message>
        <source>2. Watch every four</source>
        <translation>2. 留意每一个四</translation>
    </message>
    <message>
        <source>Where White can begin</source>
        <translation>白方可以怎样开局</translation>
    </message>
    <message>
        <source>Most first turns for White are proved to lose. The dots show what is left: the bigger a dot, the more second stones go with it. Place a stone on one, and then pick a partner.</source>
        <translation>白方的第一手大多已证明必败。圆点标出了剩下的选择：圆点越大，能与它搭配的第二子越多。先在一个圆点上落子，再挑一个搭档。</translation>
    </message>
    <message>
        <source>Stay close</source>
        <translation>贴近对手</translation>
    </message>
    <message>
        <source>Not losing at once is not yet good. Put both stones near Black&apos;s, where they get in the way of its lines and also line up with each other.</source>
        <translation>不马上输，还算不上好棋。把两子都下在黑子附近，既妨碍黑方连线，彼此又在一条线上。</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Black answers {answer}, and can force a win in {turns}.</source>
        <translation>黑方应 {answer}，{turns} 手内必胜。</translation>
    </message>
    <message>
        <source>That loses</source>
        <translation>这样会输</translation>
    </message>
    <message>
        <source>White&apos;s winning chances are about {share}%.</source>
        <translation>白方的胜率约为 {share}%。</translation>
    </message>
    <message>
        <source>No win for Black is proved, but White is well behind.</source>
        <translation>尚未证明黑方必胜，但白方明显落后。</translation>
    </message>
    <message>
        <source>White is still in the game</source>
        <translation>白方仍可一战</translation>
    </message>
    <message>
        <source>There is better</source>
        <translation>还有更好的</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Back to the game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>与朋友对局</translation>
    </message>
    <message>
        <source>Mailbox server</source>
        <translation>中转服务器</translation>
    </message>
    <message>
        <source>Another server…</source>
        <translation>换一个服务器…</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>You get a code to give your friend.</source>
        <translation>你会得到一个邀请码，把它告诉朋友。</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>你执</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>都可以</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Get a code</source>
        <translation>获取邀请码</translation>
    </message>
    <message>
        <source>Your friend&apos;s code</source>
        <translation>朋友的邀请码</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Type the code that your friend gave you.</source>
        <translation>输入朋友给你的邀请码。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>中继</translation>
    </message>
    <message>
        <source>Still trying</source>
        <translation>仍在尝试</translation>
    </message>
    <message>
        <source>Give your friend this code. You can do something else meanwhile, as long as Connect6 stays open.</source>
        <translation>把这个邀请码告诉朋友。只要不关闭 Connect6，等待时可以做别的事。</translation>
    </message>
    <message>
        <source>Turns and chat get through only while you both have Connect6 open. They travel encrypted, through the server {server}.</source>
        <translation>只有双方都开着 Connect6 时，落子和聊天才能送达。它们经服务器 {server} 加密传送。</translation>
    </message>
    <message>
        <source>The server says: {text}</source>
        <translation>服务器消息：{text}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制邀请码</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>没有成功</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>正在等待朋友…</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>你的对局在等你</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>This turn missed a win.</source>
        <translation>这一手错失了胜机。</translation>
    </message>
    <message>
        <source>This turn lets the other side win.</source>
        <translation>这一手让对方获胜。</translation>
    </message>
    <message>
        <source>This turn was a mistake.</source>
        <translation>这一手是失误。</translation>
    </message>
    <message>
        <source>A stone of the better turn for {color}.</source>
        <translation>{color}更好下法中的一子。</translation>
    </message>
    <message>
        <source>A stone of a turn that wins for {color}.</source>
        <translation>{color}制胜一手中的一子。</translation>
    </message>
    <message>
        <source>A stone of the turn suggested for {color}.</source>
        <translation>建议{color}下的一子。</translation>
    </message>
    <message>
        <source>This is where {color} strikes next.</source>
        <translation>{color}接下来会从这里进攻。</translation>
    </message>
    <message>
        <source>The hint is about this stone.</source>
        <translation>提示说的就是这颗棋子。</translation>
    </message>
    <message>
        <source>A good turn has a stone on one of these points.</source>
        <translation>好的下法有一子落在这些点之中。</translation>
    </message>
    <message>
        <source>A stone here blocks, together with one on {points}.</source>
        <translation>下在这里，再配合 {points} 一子，就能挡住。</translation>
    </message>
    <message>
        <source>A stone here blocks.</source>
        <translation>下在这里就能挡住。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>The larger the disc, the more sound turns use it.</source>
        <translation>圆点越大，用到这一点的可行下法越多。</translation>
    </message>
    <message>
        <source>How play might go on: {color}, in turn {number} from now.</source>
        <translation>可能的后续：从现在起第 {number} 手，{color}下在这里。</translation>
    </message>
    <message>
        <source>A stone that {color} could play.</source>
        <translation>{color}可以下的一子。</translation>
    </message>
    <message>
        <source>This was played in the game.</source>
        <translation>实战下在这里。</translation>
    </message>
    <message>
        <source>A turn with this letter was played or tried here.</source>
        <translation>标有这个字母的一手曾在这里下过或试过。</translation>
    </message>
    <message>
        <source>A stone of these best turns: {ranks}.</source>
        <translation>属于这些最佳下法：{ranks}。</translation>
    </message>
    <message>
        <source>A mark that is saved with the game.</source>
        <translation>随棋局一起保存的标记。</translation>
    </message>
    <message>
        <source>Six points in a line.</source>
        <translation>一条线上的六个点。</translation>
    </message>
    <message>
        <source>{color} has room for six on this line.</source>
        <translation>{color}在这条线上有连六的空间。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen &amp;with</source>
        <translation>重新打开方式(&amp;W)</translation>
    </message>
    <message>
        <source>Columns A–S, with I</source>
        <translation>列标 A–S，含 I</translation>
    </message>
    <message>
        <source>Columns A–T, without I</source>
        <translation>列标 A–T，不含 I</translation>
    </message>
    <message>
        <source>&amp;Your games</source>
        <translation>我的对局(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export picture…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>Game &amp;details…</source>
        <translation>对局信息(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <translation>放回悔掉的棋子</translation>
    </message>
    <message>
        <source>&amp;Copy game as text</source>
        <translation>复制棋谱为文本(&amp;C)</translation>
    </message>
    <message>
        <source>Copy game as S&amp;GF</source>
        <translation>复制棋谱为 SGF(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>粘贴棋谱(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Set up a position</source>
        <translation>摆设局面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新对局(&amp;N)</translation>
    </message>
    <message>
        <source>Choose the opponent, the board and the clocks</source>
        <translation>选择对手、棋盘和棋钟</translation>
    </message>
    <message>
        <source>What matters now; then where; then the turn</source>
        <translation>先说要点，再说位置，最后给出下法</translation>
    </message>
    <message>
        <source>Play a &amp;friend</source>
        <translation>与朋友对局(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play now</source>
        <translation>立即落子(&amp;P)</translation>
    </message>
    <message>
        <source>Make the computer play at once</source>
        <translation>让电脑马上落子</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>认输(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Computer first</source>
        <translation>电脑先下(&amp;C)</translation>
    </message>
    <message>
        <source>The computer takes Black and opens</source>
        <translation>电脑执黑先行</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>级别(&amp;L)</translation>
    </message>
    <message>
        <source>Clock&amp;s</source>
        <translation>棋钟(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go on with the game</source>
        <translation>继续这局(&amp;G)</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>从这里接着下(&amp;O)</translation>
    </message>
    <message>
        <source>As &amp;Black</source>
        <translation>执黑(&amp;B)</translation>
    </message>
    <message>
        <source>As &amp;White</source>
        <translation>执白(&amp;W)</translation>
    </message>
    <message>
        <source>Stud&amp;y</source>
        <translation>研究(&amp;Y)</translation>
    </message>
    <message>
        <source>The turns, the winning chances and the review</source>
        <translation>棋谱、胜率和复盘</translation>
    </message>
    <message>
        <source>&amp;Numbers on the stones</source>
        <translation>在棋子上显示序号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Turn the board</source>
        <translation>旋转棋盘(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mirror the board</source>
        <translation>翻转棋盘(&amp;M)</translation>
    </message>
    <message>
        <source>Put the board upri&amp;ght</source>
        <translation>摆正棋盘(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>对局开头(&amp;S)</translation>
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
        <translation>上一个变化(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt variation</source>
        <translation>下一个变化(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Back to the main line</source>
        <translation>回到主线(&amp;B)</translation>
    </message>
    <message>
        <source>Like the &amp;desktop</source>
        <translation>跟随系统(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>Boar&amp;d and stones</source>
        <translation>棋盘与棋子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Wood and shell</source>
        <translation>木纹与蛤石(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Flat</source>
        <translation>简约(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>音效(&amp;O)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>语言 / Language(&amp;U)</translation>
    </message>
    <message>
        <source>The Chinese translations are model-made.</source>
        <translation>中文翻译由 AI 模型生成。</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Live &amp;analysis</source>
        <translation>实时分析(&amp;A)</translation>
    </message>
    <message>
        <source>Find a &amp;forced win</source>
        <translation>寻找必胜下法(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>复盘本局(&amp;R)</translation>
    </message>
    <message>
        <source>See where the game was won and lost</source>
        <translation>看看胜负的关键在哪里</translation>
    </message>
    <message>
        <source>Learn from your &amp;mistakes</source>
        <translation>从失误中学习(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;dd the review to the record</source>
        <translation>把复盘写入棋谱(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>Mark &amp;threats</source>
        <translation>标出迫着(&amp;T)</translation>
    </message>
    <message>
        <source>Show the li&amp;nes through the pointer</source>
        <translation>显示经过指针的线(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Warn me before I miss a block</source>
        <translation>漏挡时提醒我(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>教程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>习题(&amp;P)</translation>
    </message>
    <message>
        <source>Pu&amp;zzle of the day</source>
        <translation>每日一题(&amp;Z)</translation>
    </message>
    <message>
        <source>Puzzles for &amp;your rating</source>
        <translation>按等级分出题(&amp;Y)</translation>
    </message>
    <message>
        <source>Yo&amp;ur drills</source>
        <translation>你的复习题(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Openings</source>
        <translation>开局(&amp;O)</translation>
    </message>
    <message>
        <source>Your pro&amp;gress…</source>
        <translation>你的进步(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>Five &amp;tips</source>
        <translation>五条要诀(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Connect6</source>
        <translation>关于六子棋(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Migrations</name>
    <message>
        <source>{file} is damaged, and is left as it is.</source>
        <translation>{file} 已损坏，保持原样。</translation>
    </message>
</context>
<context>
    <name>MistakesView</name>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回复盘</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>从失误中学习</translation>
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
        <translation>这正是实战的那一手</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>这样不行</translation>
    </message>
    <message>
        <source>{color} answers {turn}.</source>
        <translation>{color}应以 {turn}。</translation>
    </message>
    <message>
        <source>Let me look…</source>
        <translation>让我看看…</translation>
    </message>
    <message>
        <source>At turn {number}, {turn} was played.</source>
        <translation>第 {number} 手实战下了 {turn}。</translation>
    </message>
    <message>
        <source>Find a better turn for {color}</source>
        <translation>为{color}找更好的一手</translation>
    </message>
    <message>
        <source>That makes six.</source>
        <translation>这样就连六了。</translation>
    </message>
    <message>
        <source>That forces a win, whatever the defence.</source>
        <translation>这样无论对方怎么防都能取胜。</translation>
    </message>
    <message>
        <source>That was the only turn.</source>
        <translation>这是唯一的一手。</translation>
    </message>
    <message>
        <source>That is the best turn.</source>
        <translation>这是最佳下法。</translation>
    </message>
    <message>
        <source>That is a good turn. So is {turn}.</source>
        <translation>这是好棋。{turn} 也不错。</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>正在查看这局棋…</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>没有发现失误</translation>
    </message>
    <message>
        <source>There is nothing to put right here.</source>
        <translation>这局没有需要改正的地方。</translation>
    </message>
    <message>
        <source>You found a better turn for {found} of {count}.</source>
        <translation>{count} 处失误中，你为 {found} 处找到了更好的下法。</translation>
    </message>
    <message>
        <source>All put right!</source>
        <translation>全部改对了！</translation>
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
        <translation>新对局</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>A friend online</source>
        <translation>远方的朋友</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>外部程序</translation>
    </message>
    <message>
        <source> s a turn</source>
        <translation> 秒/手</translation>
    </message>
    <message>
        <source>It also thinks on your time</source>
        <translation>在你思考时它也思考</translation>
    </message>
    <message>
        <source>Program and its arguments</source>
        <translation>程序及其参数</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Thinks for</source>
        <translation>思考时间</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Another time…</source>
        <translation>其他时间…</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Time for each side</source>
        <translation>每方时间</translation>
    </message>
    <message>
        <source>Added after each turn</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source>With the coach</source>
        <translation>有教练</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你执</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>计等级分</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>自己下</translation>
    </message>
    <message>
        <source>Invite or join</source>
        <translation>邀请或加入</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Choose the program, and the protocol that it speaks.</source>
        <translation>请选择程序和它使用的协议。</translation>
    </message>
    <message>
        <source>The {protocol} protocol has no {size}×{size} board.</source>
        <translation>{protocol} 协议不支持 {size}×{size} 棋盘。</translation>
    </message>
    <message>
        <source>Two people share this board.</source>
        <translation>两个人共用这个棋盘。</translation>
    </message>
    <message>
        <source>One of you gets a code, and the other types it in.</source>
        <translation>一方获取邀请码，另一方输入。</translation>
    </message>
    <message>
        <source>The coach marks every four, asks before you miss a block, and lets you take back a blunder. The game is not rated.</source>
        <translation>教练会标出每一个四，在你漏挡之前提醒你，下出大错时还可以悔棋。这局不计分。</translation>
    </message>
    <message>
        <source>Only games against a level on 19×19 are rated.</source>
        <translation>只有在 19×19 棋盘上与电脑各级别的对局才计分。</translation>
    </message>
    <message>
        <source>For a rated game, switch off the marks and warnings in the Learn menu.</source>
        <translation>要下计分对局，请在“学习”菜单中关闭标记和提醒。</translation>
    </message>
    <message>
        <source>The result moves your rating, unless you take help.</source>
        <translation>只要不使用帮助，结果就会计入你的等级分。</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>选择程序</translation>
    </message>
</context>
<context>
    <name>OpenCommands</name>
    <message>
        <source>{count} files</source>
        <translation>{count} 个文件</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>{name}, game {number}</source>
        <translation>{name}，第 {number} 局</translation>
    </message>
    <message>
        <source>Go on with it there, or close that window first.</source>
        <translation>请在那个窗口继续，或先关闭它。</translation>
    </message>
    <message>
        <source>This game is open in another window.</source>
        <translation>这局棋已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>{name} could not be opened.</source>
        <translation>无法打开 {name}。</translation>
    </message>
    <message>
        <source>Press Study once the game with your friend is over.</source>
        <translation>和朋友下完这局后，再按“研究”。</translation>
    </message>
    <message>
        <source>These games will have to wait.</source>
        <translation>这些棋谱要稍后才能看。</translation>
    </message>
    <message>
        <source>Games that could not be read: {bad:,}. The other {good:,} are listed.</source>
        <translation>有 {bad:,} 局无法读取，其余 {good:,} 局已列出。</translation>
    </message>
</context>
<context>
    <name>OpeningList</name>
    <message>
        <source>Openings</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Book: {standing}</source>
        <translation>开局库：{standing}</translation>
    </message>
    <message>
        <source>Games: {count:,}</source>
        <translation>{count:,} 局</translation>
    </message>
    <message>
        <source>The book gives the winning chances of the side that plays it.</source>
        <translation>开局库给出的是下这一手的一方的胜率。</translation>
    </message>
    <message>
        <source>Black won {black:,} and White {white:,} of {games:,}</source>
        <translation>共 {games:,} 局，黑胜 {black:,} 局，白胜 {white:,} 局</translation>
    </message>
</context>
<context>
    <name>OwnMarks</name>
    <message>
        <source>Right-click a point to mark it with:</source>
        <translation>右键单击交叉点，标上：</translation>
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
        <translation>圆圈</translation>
    </message>
    <message>
        <source>A cross</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>The next letter</source>
        <translation>下一个字母</translation>
    </message>
    <message>
        <source>Clear the marks of this turn</source>
        <translation>清除这一手的标记</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>You play Black</source>
        <translation>你执黑</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>你执白</translation>
    </message>
    <message>
        <source>Lessons or puzzles</source>
        <translation>教程或习题</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>你的进步</translation>
    </message>
    <message>
        <source>See what goes wrong most often</source>
        <translation>看看你最常犯什么错</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Never show this drill again</source>
        <translation>不再显示这道复习题</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show one stone of a solution</source>
        <translation>显示解法中的一子</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Take back your turn</source>
        <translation>收回你的这一手</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Set the position up again</source>
        <translation>恢复到初始局面</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Play on, a turn for each side</source>
        <translation>继续演示，双方各下一手</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Go on to the next exercise</source>
        <translation>进入下一道练习</translation>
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
        <translation>{number}：经提示或出错后解出</translation>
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
        <translation>★ 胜方</translation>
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
        <translation>{number} 级</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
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
        <translation>要三子才挡得住，而{opponent}只有两子。现在连六吧。</translation>
    </message>
    <message>
        <source>You have won.</source>
        <translation>你赢了。</translation>
    </message>
    <message>
        <source>Better than a defence: that turn wins.</source>
        <translation>比防守更好：这一手能赢。</translation>
    </message>
    <message>
        <source>You have stopped {opponent}&apos;s attack.</source>
        <translation>你挡住了{opponent}的进攻。</translation>
    </message>
    <message>
        <source>You left a four open</source>
        <translation>你漏挡了一个四</translation>
    </message>
    <message>
        <source>Now {opponent} wins in {turns}.</source>
        <translation>现在{opponent}可在 {turns} 手内获胜。</translation>
    </message>
    <message>
        <source>{opponent} blocks with {answer}, and the danger is still there.</source>
        <translation>{opponent}用 {answer} 挡住，危险依然存在。</translation>
    </message>
    <message>
        <source>{opponent} answers {answer}, and your attack is over.</source>
        <translation>{opponent}应以 {answer}，你的攻势到此为止。</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>还差一点</translation>
    </message>
    <message>
        <source>That might work, but there is a clearer way. It costs you nothing.</source>
        <translation>这样也许可行，但还有更清楚的下法。这次不算你错。</translation>
    </message>
    <message>
        <source>Hard to say</source>
        <translation>不好说</translation>
    </message>
    <message>
        <source>Stop a win in {turns} or more</source>
        <translation>防住 {turns} 手及以上的胜法</translation>
    </message>
    <message>
        <source>Stop a win in {turns}</source>
        <translation>防住 {turns} 手胜</translation>
    </message>
    <message>
        <source>Win in {turns} or more</source>
        <translation>{turns} 手及以上胜</translation>
    </message>
    <message>
        <source>Win in {turns}</source>
        <translation>{turns} 手胜</translation>
    </message>
    <message>
        <source>Force a win, and play it out to the six.</source>
        <translation>找出必胜下法，一直下到连成六子。</translation>
    </message>
    <message>
        <source>You missed this one before. Play the win out to the six.</source>
        <translation>这道题你之前没做对。请一直下到连成六子。</translation>
    </message>
    <message>
        <source>Your opponent is ready to keep you blocking, turn after turn, until you cannot keep up. Stop the attack before it starts.</source>
        <translation>对方正准备一手接一手地逼你防守，直到你挡不过来。请在进攻开始之前把它化解。</translation>
    </message>
    <message>
        <source>Make your opponent block with both stones, turn after turn, until two are not enough. The turn that makes six counts too.</source>
        <translation>每一手都让对方用两子来挡，直到两子不够用。连六的那一手也算在内。</translation>
    </message>
    <message>
        <source>Make threats that take three stones to block. Then make six in a row.</source>
        <translation>做出要三子才挡得住的迫着，然后连成六子。</translation>
    </message>
    <message>
        <source>The attack runs out</source>
        <translation>攻势断了</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解出了</translation>
    </message>
    <message>
        <source>That only gains time</source>
        <translation>这只是拖延</translation>
    </message>
    <message>
        <source>{opponent} makes six with {answer}.</source>
        <translation>{opponent}下 {answer} 连成六子。</translation>
    </message>
    <message>
        <source>{opponent} answers {answer}. Go on.</source>
        <translation>{opponent}应以 {answer}。请继续。</translation>
    </message>
    <message>
        <source>{opponent} answers {answer}. Now win in {turns}.</source>
        <translation>{opponent}应以 {answer}。请在 {turns} 手内获胜。</translation>
    </message>
    <message>
        <source>That wins too, but more slowly</source>
        <translation>这样也能赢，只是慢一些</translation>
    </message>
    <message>
        <source>That wins</source>
        <translation>这样能赢</translation>
    </message>
    <message>
        <source>That loses</source>
        <translation>这样会输</translation>
    </message>
</context>
<context>
    <name>PracticeView</name>
    <message>
        <source>No drills are due</source>
        <translation>目前没有要复习的题</translation>
    </message>
    <message>
        <source>The wins and defences that you miss in your games come back here, with the puzzles that you missed. The better you know one, the longer it stays away.</source>
        <translation>你在对局中错过的胜法和防守，以及做错的题，都会在这里再次出现。掌握得越好，间隔就越长。</translation>
    </message>
    <message>
        <source>{title} ({done} of {count} done)</source>
        <translation>{title}（已完成 {done}/{count}）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Another line</source>
        <translation>换一条变化</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>去做习题</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>电脑正在思考…</translation>
    </message>
    <message>
        <source>Place two stones.</source>
        <translation>请下两子。</translation>
    </message>
    <message>
        <source>Place one stone.</source>
        <translation>请下一子。</translation>
    </message>
    <message>
        <source>The ring marks a stone of one solution.</source>
        <translation>圆圈标出了一种解法中的一子。</translation>
    </message>
    <message>
        <source>The computer plays.</source>
        <translation>电脑正在落子。</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>你的对局在等你</translation>
    </message>
    <message>
        <source>{done} of {count} done. Your game is waiting.</source>
        <translation>已完成 {done}/{count}。你的对局已暂停。</translation>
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
        <translation>你的进步</translation>
    </message>
    <message>
        <source>Commonest faults</source>
        <translation>最常见的失误</translation>
    </message>
    <message>
        <source>Results by level</source>
        <translation>各级别战绩</translation>
    </message>
    <message>
        <source>Play level {number}, your best match</source>
        <translation>挑战最适合你的 {number} 级</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>你的等级分：{rating}</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>还没有等级分</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>{number} 级</translation>
    </message>
    <message>
        <source>Graph of your rating</source>
        <translation>等级分走势图</translation>
    </message>
    <message>
        <source>Finish a game against a level without help to get one.</source>
        <translation>不借助帮助与电脑下完一局，就会有等级分。</translation>
    </message>
    <message>
        <source>Graph of your accuracy</source>
        <translation>你的准确率曲线</translation>
    </message>
    <message>
        <source>Accuracy says how close your turns come to the best ones.</source>
        <translation>准确率表示你的下法与最佳下法有多接近。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>受助获胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Only games without help count for your rating. Help means Undo, a hint, hurrying the computer, or a change of options in mid-game. A game that is already lost when you take help still counts as lost.</source>
        <translation>只有不借助帮助的对局才计入等级分。悔棋、提示、催电脑落子或中途更改选项都算帮助。借助帮助时已是必败的对局仍然算输。</translation>
    </message>
    <message>
        <source>Your accuracy: {share}%</source>
        <translation>你的准确率：{share}%</translation>
    </message>
    <message>
        <source>No accuracy yet</source>
        <translation>还没有准确率</translation>
    </message>
    <message>
        <source>Games reviewed: {done}.</source>
        <translation>已复盘 {done} 局。</translation>
    </message>
    <message>
        <source>Games reviewed: {done}. Waiting until your game is over: {left}.</source>
        <translation>已复盘 {done} 局。另有 {left} 局等本局结束后再复盘。</translation>
    </message>
    <message>
        <source>Games reviewed: {done}. Reviewing {left} more…</source>
        <translation>已复盘 {done} 局。正在复盘其余 {left} 局…</translation>
    </message>
    <message>
        <source>Finish a few games, and this shows what goes wrong most often.</source>
        <translation>下完几局后，这里会显示你最常犯的失误。</translation>
    </message>
    <message>
        <source>No faults found so far.</source>
        <translation>目前没有发现失误。</translation>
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
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Reading {name}…</source>
        <translation>正在读取 {name}…</translation>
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
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>See where it was won and lost</source>
        <translation>看看胜负在哪里决定</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>正在细化…</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>复盘进度</translation>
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
        <translation>有些朋友在另一个窗口中。</translation>
    </message>
    <message>
        <source>{name} (online)</source>
        <translation>{name}（在线）</translation>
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
        <translation>继续对局</translation>
    </message>
    <message>
        <source>“Play again” needs no code, and uses the choices below.</source>
        <translation>“再下一局”不需要邀请码，并采用下面的设置。</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>移除{name}？</translation>
    </message>
    <message>
        <source>Your games are kept, but the score and the chat are not. An unfinished game can never go on, and a new one needs a new code.</source>
        <translation>对局会保留，但比分和聊天不会。未下完的对局无法再继续，再下新的一局需要新的邀请码。</translation>
    </message>
</context>
<context>
    <name>Running</name>
    <message>
        <source>Changing the language now ends the invitation.</source>
        <translation>现在更改语言会结束这次邀请。</translation>
    </message>
    <message>
        <source>If you cancel, the language changes at the next start.</source>
        <translation>如果取消，语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>Change it now</source>
        <translation>立即更改</translation>
    </message>
</context>
<context>
    <name>SaveCommands</name>
    <message>
        <source>{name} has changed since it was opened here.</source>
        <translation>{name} 在此处打开后已被更改。</translation>
    </message>
    <message>
        <source>Another window or program has written to it.</source>
        <translation>另一个窗口或程序写入过该文件。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>换个名称保存…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>SGF, with variations and comments</source>
        <translation>SGF（含变化和评注）</translation>
    </message>
    <message>
        <source>Contest record</source>
        <translation>竞赛棋谱</translation>
    </message>
    <message>
        <source>Little Golem SGF</source>
        <translation>Little Golem SGF</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存棋谱</translation>
    </message>
    <message>
        <source>This format cannot hold: {things}.</source>
        <translation>此格式无法保存：{things}。</translation>
    </message>
    <message>
        <source>The game in the window keeps them, and SGF holds everything.</source>
        <translation>窗口中的对局仍会保留这些内容；SGF 可以保存全部内容。</translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation>略去这些并保存</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>The picture could not be saved.</source>
        <translation>无法保存图片。</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
    <message>
        <source>The game could not be copied.</source>
        <translation>无法复制对局。</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>要保存对 {name} 的更改吗？</translation>
    </message>
    <message>
        <source>Leave the game in progress?</source>
        <translation>要离开正在进行的对局吗？</translation>
    </message>
    <message>
        <source>This game could not be kept. Save it somewhere else?</source>
        <translation>无法保留本局。要另存到别处吗？</translation>
    </message>
    <message>
        <source>You can finish it later, from File ▸ Your games.</source>
        <translation>之后可在“文件 ▸ 我的对局”中把它下完。</translation>
    </message>
    <message>
        <source>Put it aside</source>
        <translation>先放一放</translation>
    </message>
    <message>
        <source>It stays rated. If it is already lost, it counts as a loss until then.</source>
        <translation>它仍计入等级分。如果已是必败，下完之前先算输。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>No stones to copy</source>
        <translation>没有可复制的棋子</translation>
    </message>
    <message>
        <source>its {count:,} games</source>
        <translation>其中的 {count:,} 局棋</translation>
    </message>
    <message>
        <source>Saving over {name} would lose: {things}.</source>
        <translation>覆盖 {name} 会丢失：{things}。</translation>
    </message>
    <message>
        <source>To keep that, cancel and use File ▸ Save as with another name.</source>
        <translation>若要保留，请取消，再用“文件 ▸ 另存为”换一个名字。</translation>
    </message>
    <message>
        <source>Your game is still here, and no file was changed.</source>
        <translation>你的对局还在，也没有任何文件被更改。</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>无法保存棋谱。</translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message>
        <source>That game was already lost, so it counts as a loss</source>
        <translation>那局棋已是必败，所以算输</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>It gives this variation up.</source>
        <translation>它在这个变化中认输了。</translation>
    </message>
</context>
<context>
    <name>SetUpView</name>
    <message>
        <source>Who plays</source>
        <translation>由谁来下</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>你执黑</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>你执白</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Find a forced win</source>
        <translation>寻找必胜下法</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始下</translation>
    </message>
    <message>
        <source>Choose a colour and click points; a right-click places the other colour. Click a stone to lift it.</source>
        <translation>选好颜色后点击交叉点，右键摆放另一种颜色。点击棋子可将其拿起。</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆设局面</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>{black} black, {white} white</source>
        <translation>黑 {black} 子，白 {white} 子</translation>
    </message>
    <message>
        <source>Add one black stone.</source>
        <translation>请再摆一颗黑子。</translation>
    </message>
    <message>
        <source>Add {count} black stones.</source>
        <translation>请再摆 {count} 颗黑子。</translation>
    </message>
    <message>
        <source>Add one white stone.</source>
        <translation>请再摆一颗白子。</translation>
    </message>
    <message>
        <source>Add {count} white stones.</source>
        <translation>请再摆 {count} 颗白子。</translation>
    </message>
    <message>
        <source>This game is already over. Lift a stone.</source>
        <translation>此局面已经终局。请拿起一子。</translation>
    </message>
    <message>
        <source>{color} to play one stone.</source>
        <translation>轮到{color}下一子。</translation>
    </message>
    <message>
        <source>{color} to play two stones.</source>
        <translation>轮到{color}下两子。</translation>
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
        <translation>仍然这样下</translation>
    </message>
    <message>
        <source>After {point}, {color} can make six. Block on a cross instead.</source>
        <translation>下 {point} 之后，{color}就能连六。请改下在打叉处挡住。</translation>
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
        <translation>执黑练习</translation>
    </message>
    <message>
        <source>Practise as White</source>
        <translation>执白练习</translation>
    </message>
    <message>
        <source>Lines played to the end without a slip: {count}</source>
        <translation>无失误走完的变化：{count} 条</translation>
    </message>
    <message>
        <source>Play a sound turn, and the other side answers as the collection or the book does.</source>
        <translation>请下一手可靠的棋，对方会按棋谱集或开局库来应。</translation>
    </message>
    <message>
        <source>Practise this opening</source>
        <translation>练习这个开局</translation>
    </message>
    <message>
        <source>A sound turn</source>
        <translation>可靠的一手</translation>
    </message>
    <message>
        <source>This position was lost already, whatever you played.</source>
        <translation>这个局面本来就已经输了，怎么下都一样。</translation>
    </message>
    <message>
        <source>The line ends here</source>
        <translation>这条变化到此为止</translation>
    </message>
    <message>
        <source>A playable turn</source>
        <translation>可行的一手</translation>
    </message>
    <message>
        <source>No reply to it is known, so the line ends here.</source>
        <translation>没有已知的应法，这条变化到此为止。</translation>
    </message>
    <message>
        <source>{color} answers {turn}. Games that went this way: {games:,}.</source>
        <translation>{color}应以 {turn}。这样下的有 {games:,} 局。</translation>
    </message>
    <message>
        <source>{color} answers {turn}, from the book.</source>
        <translation>{color}按开局库应以 {turn}。</translation>
    </message>
    <message>
        <source>Now {color} can force a win. Better: {turns}.</source>
        <translation>现在{color}有必胜。更好的下法：{turns}。</translation>
    </message>
    <message>
        <source>Your chances fall from {before}% to {now}%. Better: {turns}.</source>
        <translation>你的胜率从 {before}% 降到 {now}%。更好的下法：{turns}。</translation>
    </message>
    <message>
        <source>That leaves the sound turns</source>
        <translation>这一手偏离了可靠的下法</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>End of the record: {result}</source>
        <translation>棋谱结束：{result}</translation>
    </message>
    <message>
        <source>Turn {number} of {count}</source>
        <translation>第 {number} 手，共 {count} 手</translation>
    </message>
    <message>
        <source>Paused. {color} to play: {stones}</source>
        <translation>已暂停。轮到{color}：{stones}</translation>
    </message>
    <message>
        <source>The computer is thinking… ({color}, {stones})</source>
        <translation>电脑正在思考…（{color}，{stones}）</translation>
    </message>
    <message>
        <source>The coach goes over your turn with you. Next: {color}, {stones}</source>
        <translation>教练正和你一起检查这一手。接下来：{color}，{stones}</translation>
    </message>
    <message>
        <source>The computer could not play. “Play now” asks it again.</source>
        <translation>电脑无法落子。点“立即落子”可再试一次。</translation>
    </message>
    <message>
        <source>{color} to play: {stones}</source>
        <translation>轮到{color}：{stones}</translation>
    </message>
    <message>
        <source>Your turn ({color}): {stones}</source>
        <translation>轮到你（{color}）：{stones}</translation>
    </message>
    <message>
        <source>1 more stone to place</source>
        <translation>还要下 1 子</translation>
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
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>A draw: the board is full.</source>
        <translation>和棋：棋盘已下满。</translation>
    </message>
    <message>
        <source>{winner} wins with {line}.</source>
        <translation>{winner}{line}获胜。</translation>
    </message>
    <message>
        <source>{loser} resigned.</source>
        <translation>{loser}认输了。</translation>
    </message>
    <message>
        <source>{loser} ran out of time.</source>
        <translation>{loser}超时了。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>{winner} won.</source>
        <translation>{winner}获胜。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Your friend won.</source>
        <translation>朋友赢了。</translation>
    </message>
    <message>
        <source>The computer won.</source>
        <translation>电脑赢了。</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>不计时</translation>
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
        <translation>自定义</translation>
    </message>
    <message>
        <source>{name}: {minutes:g} min, and {seconds:g} s a turn</source>
        <translation>{name}：{minutes:g} 分钟，每手加 {seconds:g} 秒</translation>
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
        <translation>让电脑马上落子</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>计等级分</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>不计等级分</translation>
    </message>
    <message>
        <source>A game is rated if you play a level on the empty 19×19 board, with no help.</source>
        <translation>从空的 19×19 棋盘开始与某个级别对弈，且不借助帮助，才计入等级分。</translation>
    </message>
    <message>
        <source>Your friend is waiting, and your clock is running!</source>
        <translation>朋友在等你，你的棋钟正在走！</translation>
    </message>
</context>
<context>
    <name>Stream</name>
    <message>
        <source>Puzzle of the day (done)</source>
        <translation>每日一题（已完成）</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Your drills ({count} due)</source>
        <translation>你的复习题（{count} 题待做）</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>你的复习题</translation>
    </message>
    <message>
        <source>Puzzles for your rating</source>
        <translation>按等级分出题</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}. This puzzle: {puzzle}.</source>
        <translation>你的解题等级分：{rating}。本题：{puzzle}。</translation>
    </message>
    <message>
        <source>Days in a row: {count}</source>
        <translation>连续天数：{count}</translation>
    </message>
    <message>
        <source>The next is due tomorrow.</source>
        <translation>下一题在明天。</translation>
    </message>
    <message>
        <source>The next is due in {days} days.</source>
        <translation>下一题在 {days} 天后。</translation>
    </message>
    <message>
        <source>This comes back tomorrow.</source>
        <translation>这道题明天会再出现。</translation>
    </message>
    <message>
        <source>This comes back in {days} days.</source>
        <translation>这道题 {days} 天后会再出现。</translation>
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
        <translation>对局控制</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>How well the computer plays</source>
        <translation>电脑的棋力</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>教程与习题</translation>
    </message>
</context>
<context>
    <name>TurnCard</name>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Step through the win</source>
        <translation>逐手演示胜法</translation>
    </message>
    <message>
        <source>Add to the record</source>
        <translation>写入棋谱</translation>
    </message>
    <message>
        <source>Write the review into the game as comments and variations, to save with it</source>
        <translation>把复盘写成评注和变化，随棋谱一起保存</translation>
    </message>
    <message>
        <source>Review this line</source>
        <translation>复盘此变化</translation>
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
        <translation>从失误中学习</translation>
    </message>
    <message>
        <source>Long wins too</source>
        <translation>包括较长的胜法</translation>
    </message>
    <message>
        <source>Also count forced wins that this level would not find</source>
        <translation>把这个级别看不出的必胜下法也算进来</translation>
    </message>
    <message>
        <source>Accuracy: {shares}</source>
        <translation>准确率：{shares}</translation>
    </message>
    <message>
        <source>The review is ready</source>
        <translation>复盘已完成</translation>
    </message>
    <message>
        <source>The turning points:</source>
        <translation>局势的转折点：</translation>
    </message>
    <message>
        <source>No mistakes found.</source>
        <translation>没有发现失误。</translation>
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
        <translation>{verdict}（仍在核对）</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>对局开始</translation>
    </message>
</context>
<context>
    <name>TurnControls</name>
    <message>
        <source>Start of the game</source>
        <translation>对局开始</translation>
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
        <translation>回到主线</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>旋转棋盘</translation>
    </message>
    <message>
        <source>Mark points</source>
        <translation>标记交叉点</translation>
    </message>
    <message>
        <source>More for this turn</source>
        <translation>这一手的更多操作</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>写评注</translation>
    </message>
    <message>
        <source>Copy the turns up to here</source>
        <translation>复制到此为止的各手</translation>
    </message>
    <message>
        <source>Play on as Black</source>
        <translation>执黑继续下</translation>
    </message>
    <message>
        <source>Play on as White</source>
        <translation>执白继续下</translation>
    </message>
    <message>
        <source>Delete from here…</source>
        <translation>从这里删除…</translation>
    </message>
    <message>
        <source>Delete the turn {turn}?</source>
        <translation>要删除 {turn} 这一手吗？</translation>
    </message>
    <message>
        <source>Every turn and comment after it goes too. This cannot be undone.</source>
        <translation>其后的每一手和评注也会删除，且无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>TurnTree</name>
    <message>
        <source>Turns</source>
        <translation>棋谱</translation>
    </message>
</context>
<context>
    <name>VariationPrompt</name>
    <message>
        <source>Go on with the game</source>
        <translation>继续这局</translation>
    </message>
    <message>
        <source>The stones that you then place belong to the game itself</source>
        <translation>之后落下的棋子属于这局棋本身</translation>
    </message>
    <message>
        <source>This is a variation</source>
        <translation>这是一个变化</translation>
    </message>
    <message>
        <source>This game is unfinished</source>
        <translation>这局棋还没下完</translation>
    </message>
</context>
<context>
    <name>WaitPrompt</name>
    <message>
        <source>Back to the game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续对局</translation>
    </message>
    <message>
        <source>You are looking at an earlier turn</source>
        <translation>你正在看之前的着法</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>你的对局在等你</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Take the first lesson</source>
        <translation>先上第一课</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>跟教练一起下</translation>
    </message>
    <message>
        <source>Play on your own</source>
        <translation>自己下一局</translation>
    </message>
    <message>
        <source>Welcome to Connect6</source>
        <translation>欢迎来下六子棋</translation>
    </message>
    <message>
        <source>Get six in a row. Black starts with one stone, and after that every turn is two.</source>
        <translation>连成六子即胜。黑方先下一子，之后每手下两子。</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>你执黑</translation>
    </message>
    <message>
        <source>Click the middle of the board to begin.</source>
        <translation>点击棋盘中央，开始对局。</translation>
    </message>
</context>
<context>
    <name>WinView</name>
    <message>
        <source>Turns of the forced win</source>
        <translation>必胜下法的各手</translation>
    </message>
    <message>
        <source>Choose a turn to go back to it</source>
        <translation>选择一手即可退回那里</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Add to the record</source>
        <translation>写入棋谱</translation>
    </message>
    <message>
        <source>Keep this win in the game as a variation, to save with it</source>
        <translation>把这个胜法作为变化写入棋谱，随棋谱一起保存</translation>
    </message>
    <message>
        <source>Look longer ({time})</source>
        <translation>再找久一些（{time}）</translation>
    </message>
    <message>
        <source>Best defence</source>
        <translation>最强防守</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Back to the set-up</source>
        <translation>返回摆棋</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>Nothing that you try here changes your game.</source>
        <translation>在这里试下不会改动你的对局。</translation>
    </message>
    <message>
        <source>Place two stones.</source>
        <translation>请下两子。</translation>
    </message>
    <message>
        <source>Place one stone.</source>
        <translation>请下一子。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>can&apos;t block it all</source>
        <translation>挡不完</translation>
    </message>
    <message>
        <source>defends</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>prepares the attack</source>
        <translation>准备进攻</translation>
    </message>
    <message>
        <source>takes one stone to block</source>
        <translation>要一子来挡</translation>
    </message>
    <message>
        <source>takes both stones to block</source>
        <translation>要两子来挡</translation>
    </message>
    <message>
        <source>too much to block</source>
        <translation>挡不住</translation>
    </message>
    <message>
        <source>{count} seconds</source>
        <translation>{count} 秒</translation>
    </message>
    <message>
        <source>{count} minutes</source>
        <translation>{count} 分钟</translation>
    </message>
    <message>
        <source>Looking for a forced win for {color}…</source>
        <translation>正在为{color}寻找必胜…</translation>
    </message>
    <message>
        <source>It is {color}&apos;s turn. The search takes {time} at most.</source>
        <translation>轮到{color}。搜索最多用时 {time}。</translation>
    </message>
    <message>
        <source>No forced win found for {color}</source>
        <translation>没有找到{color}的必胜</translation>
    </message>
    <message>
        <source>Checking the proof…</source>
        <translation>正在检验证明…</translation>
    </message>
    <message>
        <source>Every defence must have its answer.</source>
        <translation>每一种防守都必须有应对。</translation>
    </message>
    <message>
        <source>A certain draw</source>
        <translation>必为和棋</translation>
    </message>
    <message>
        <source>Nobody can make six any more.</source>
        <translation>双方都已无法连成六子。</translation>
    </message>
    <message>
        <source>Nothing turned up in {time} for either side. There may still be a win.</source>
        <translation>用时 {time}，双方都没有找到必胜，但仍可能存在。</translation>
    </message>
    <message>
        <source>{attacker} wins in {turns}</source>
        <translation>{attacker} {turns} 手胜</translation>
    </message>
    <message>
        <source>{attacker} has {line}</source>
        <translation>{attacker}已{line}</translation>
    </message>
    <message>
        <source>Go back to try another defence.</source>
        <translation>后退可尝试别的防守。</translation>
    </message>
    <message>
        <source>Working out the answer to {defence}…</source>
        <translation>正在计算如何应对 {defence}…</translation>
    </message>
    <message>
        <source>Working out the best defence…</source>
        <translation>正在计算最强防守…</translation>
    </message>
    <message>
        <source>That one takes too long to work out. Try another defence.</source>
        <translation>这种防法算起来太久了。换一种试试。</translation>
    </message>
    <message>
        <source>{attacker} to play. Can you see the turn? “Next turn” shows it.</source>
        <translation>轮到{attacker}。你看得出该怎么下吗？点“下一手”揭晓。</translation>
    </message>
    <message>
        <source>Place {defender}&apos;s second stone.</source>
        <translation>请下{defender}的第二子。</translation>
    </message>
    <message>
        <source>There is no threat yet, but nothing stops what is coming.</source>
        <translation>现在还没有迫着，但接下来的进攻已经挡不住了。</translation>
    </message>
    <message>
        <source>Try any defence on the board, or see the best.</source>
        <translation>可在棋盘上试任何防守，或查看最强防守。</translation>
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
        <translation>赛事</translation>
    </message>
    <message>
        <source>the place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>how the game ended</source>
        <translation>终局方式</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>line breaks in names</source>
        <translation>名称中的换行</translation>
    </message>
    <message>
        <source>some brackets in names, which become full-width ones</source>
        <translation>名称中的部分括号（会变为全角）</translation>
    </message>
    <message>
        <source>the set-up position, whose stones are written as turns</source>
        <translation>摆设的局面（其棋子会写成着手）</translation>
    </message>
    <message>
        <source>evaluations (MARK)</source>
        <translation>评估值（MARK）</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>the text outside its games</source>
        <translation>棋谱之外的文字</translation>
    </message>
    <message>
        <source>its original bytes, whose encoding was guessed</source>
        <translation>原始字节（其编码是猜测的）</translation>
    </message>
    <message>
        <source>a stone that was placed after the six</source>
        <translation>连成六子之后多下的一子</translation>
    </message>
    <message>
        <source>the parts that could not be read for certain</source>
        <translation>无法确切读出的部分</translation>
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
        <translation>空点</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>白胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>温和</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>稳健</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>进取</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>敏锐</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>强手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>Level {number} · {name}</source>
        <translation>{number} 级 · {name}</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese (Shift-JIS)</source>
        <translation>日文（Shift-JIS）</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>韩文（EUC-KR）</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>西欧（Windows-1252）</translation>
    </message>
    <message>
        <source>six in a row</source>
        <translation>连成六子</translation>
    </message>
    <message>
        <source>seven in a row</source>
        <translation>连成七子</translation>
    </message>
    <message>
        <source>eight in a row</source>
        <translation>连成八子</translation>
    </message>
    <message>
        <source>nine in a row</source>
        <translation>连成九子</translation>
    </message>
    <message>
        <source>{count} in a row</source>
        <translation>连成 {count} 子</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>the clocks</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>the property {name}</source>
        <translation>属性 {name}</translation>
    </message>
    <message>
        <source>No such file or folder</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>磁盘是只读的</translation>
    </message>
</context>
<context>
    <name>_Rows</name>
    <message>
        <source>{count:,} more…</source>
        <translation>还有 {count:,} 个…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>last chance</source>
        <translation>最后机会</translation>
    </message>
    <message>
        <source>As hinted</source>
        <translation>照提示</translation>
    </message>
</context>
</TS>
